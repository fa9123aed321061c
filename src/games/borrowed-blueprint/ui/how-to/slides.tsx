import type { RulesProps, Slide } from '#ui';
import { MOST_POINTS, type Options, ROUNDS } from '../../rules/options.ts';
import { teamCount } from '../../rules/teams.ts';
import { message } from '../messages/index.ts';
import { Describing, JobsPassing, Marking, SecretCard, Slipping } from './Pictures.tsx';

export function howTo({ options, players }: RulesProps<Options>): Slide[] {
  const { talk, referee } = options;
  const teams = teamCount(options.teams, players);
  const judge = talk === 'spoken' ? talk : referee;
  return [
    { text: message('howTo.card', { teams }), picture: <SecretCard /> },
    { text: message(`howTo.describe.${talk}`), picture: <Describing /> },
    { text: message(`howTo.slip.${judge}`), picture: <Slipping judge={judge} /> },
    { text: message('howTo.check'), picture: <Marking /> },
    {
      text: message('howTo.aim', { teams, rounds: ROUNDS, most: MOST_POINTS }),
      picture: <JobsPassing teams={teams} />,
    },
  ];
}
