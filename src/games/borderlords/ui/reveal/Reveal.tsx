import type { ScreenProps } from '#ui';
import type { View } from '../../rules/view.ts';
import { Gathering } from './Gathering.tsx';
import { Rolls } from './Rolls.tsx';

export function Reveal(props: ScreenProps<View>) {
  const { step, round, gatherings } = props.view;
  const gathering = gatherings.at(-1);
  if (step === 'place' || !gathering) return <Rolls key={round} {...props} />;
  return <Gathering key={round} {...props} gathering={gathering} />;
}
