import type { RulesProps, Slide } from '#ui';
import { type Options, poolSize } from '../../rules/options.ts';
import { prizesToPlayFor } from '../../rules/scoring.ts';
import { message } from '../messages/index.ts';
import { Honours, Materials, Plan, Stacking, Taking } from './pictures.tsx';

export function howTo({ options, players }: RulesProps<Options>): Slide[] {
  const { bonus, buildingSize: dice, rounds } = options;
  const discards = players === 2;
  return [
    {
      text: message(discards ? 'howTo.takeAndDiscard' : 'howTo.take'),
      picture: <Taking dice={poolSize(options, players)} discards={discards} />,
    },
    { text: message('howTo.stack'), picture: <Stacking /> },
    { text: message('howTo.plan', { bonus, dice }), picture: <Plan bonus={bonus} /> },
    { text: message('howTo.materials'), picture: <Materials options={options} /> },
    {
      text: message(prizesToPlayFor(options).length > 0 ? 'howTo.awardsAndPrizes' : 'howTo.awards', { rounds }),
      picture: <Honours options={options} players={players} />,
    },
  ];
}
