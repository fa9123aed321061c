/** Slips in spoken play: calling one, hearing of one, and the director's choice when no piece was named. */

import { useEffect, useState } from 'react';
import { inWords } from '#base';
import { Button, classes, playCue, Sheet } from '#ui';
import type { Piece } from '../../cards/grid.ts';
import type { Act } from '../../rules/bench.ts';
import { isTyping } from '../../rules/options.ts';
import { teamName } from '../../rules/teams.ts';
import type { OwnBench } from '../../rules/view.ts';
import { useSetting } from '../board/InSetting.tsx';
import { pieceName } from '../board/labels.ts';
import { PiecePicker } from '../board/PiecePicker.tsx';
import { WhichPiece } from '../board/WhichPiece.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import type { TableProps } from '../parts/props.ts';
import { actSentence } from '../talk/acts.ts';
import { TeamName } from '../teams/TeamName.tsx';
import styles from './Work.module.css';

type Props<Used extends keyof TableProps> = Pick<TableProps, Used> & { readonly mine: OwnBench };

const RECEIPT_MILLISECONDS = 3000;
/** More would push the pieces off a phone's screen. */
const MOST_TEAM_BUTTONS = 6;

export function ResetButton({ view, mine, onMove }: Props<'view' | 'onMove'>) {
  const [team, setTeam] = useState<number | null>(null);
  // Another team's slips are secret, so nothing in the view would tell the caller that their call was made.
  const [calledOn, setCalledOn] = useState<number | null>(null);
  useEffect(() => {
    if (calledOn === null) return;
    const timer = setTimeout(() => setCalledOn(null), RECEIPT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [calledOn]);

  // Nobody can overhear a team that types.
  const speaking = [...view.teams.entries()].flatMap(([each, seats]) => (isTyping(view.options, seats) ? [] : each));
  const mayCall = mine.callsLeft > 0;
  const label = mayCall ? say('call.reset') : say('call.noCallsLeft');

  function call(against: number, piece: Piece | null) {
    onMove({ type: 'slip', team: against, piece });
    if (against !== mine.team) setCalledOn(against);
  }

  return (
    <>
      <Button aria-live="polite" aria-disabled={!mayCall} onClick={() => mayCall && setTeam(mine.team)}>
        {calledOn === null ? label : say('call.calledOn', { team: teamName(calledOn) })}
      </Button>
      {team !== null && (
        <Sheet title={say('call.reset')} onClose={() => setTeam(null)}>
          {speaking.length > 1 && (
            <fieldset className={parts.stack}>
              <legend>{say('call.whose')}</legend>
              {speaking.length > MOST_TEAM_BUTTONS ? (
                <select aria-label={say('team')} value={team} onChange={({ target }) => setTeam(Number(target.value))}>
                  {speaking.map((choice) => (
                    <option key={choice} value={choice}>
                      {inWords(teamName(choice))} {choice === mine.team && say('call.yours')}
                    </option>
                  ))}
                </select>
              ) : (
                <div className={parts.row}>
                  {speaking.map((choice) => (
                    <Button key={choice} aria-pressed={choice === team} onClick={() => setTeam(choice)}>
                      <TeamName team={choice} />
                      {choice === mine.team && say('call.yours')}
                    </Button>
                  ))}
                </div>
              )}
            </fieldset>
          )}
          <WhichPiece onAnswer={(piece) => call(team, piece)} />
        </Sheet>
      )}
    </>
  );
}

/** It takes the place of the job's instructions, so that the grid does not shift under the builder's finger. */
export function LatestCall({ call, names }: Pick<TableProps, 'names'> & { readonly call: Act }) {
  const setting = useSetting();
  useEffect(() => playCue('refusal'), []);
  return <p className={styles.latest}>{inWords(actSentence(call, names, setting))}</p>;
}

/** Not a sheet: the director may go on describing, and choose at any time before the bell. */
export function Forfeit({ mine, pending, onMove }: Props<'pending' | 'onMove'>) {
  const { size, names } = useSetting();
  const hasChoice = mine.choicesOwed > 0 && mine.ineligible.length < size.pieces.length;
  if (!hasChoice || pending.some(({ type }) => type === 'forfeit')) return null;
  const choose = say('call.choose', { owed: mine.choicesOwed });
  return (
    <div className={classes(styles.call, styles.forfeit)}>
      <b>{choose}</b>
      <PiecePicker
        label={choose}
        look={(piece) => (mine.ineligible.includes(piece) ? { sticker: 'ineligible' } : {})}
        button={(piece) => ({
          'aria-label': say('call.giveUp', { piece: pieceName(piece, names) }),
          disabled: mine.ineligible.includes(piece),
          onClick: () => onMove({ type: 'forfeit', piece }),
        })}
      />
    </div>
  );
}
