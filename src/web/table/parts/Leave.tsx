import { inWords, sentences } from '#base';
import { Confirm } from '../../parts/index.ts';
import { go, href } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { isUnderWay } from './matches.ts';
import { useTable } from './TableContext.ts';

export function Leave() {
  const { table, local, act } = useTable();
  const { wish, seat, isOwner } = table;
  if (local || table.homework || (wish !== 'play' && wish !== 'watch')) return null;
  const warnings = [
    seat !== null && isUnderWay(table) ? say('people.goingWarning') : say('people.leaveWarning'),
    ...(isOwner ? [say('people.ownerLeaves')] : []),
  ];
  async function leave(): Promise<void> {
    if (await act({ type: 'leave' })) go(href());
  }
  return <Confirm action={say('people.leave')} warning={inWords(sentences(warnings))} onConfirm={leave} />;
}
