import type { RulesProps, Slide } from '#ui';
import { settingOf } from '../../language/setting.ts';
import { mostPoints, type Options } from '../../rules/options.ts';
import { teamCount } from '../../rules/teams.ts';
import { InSetting } from '../board/InSetting.tsx';
import { message } from '../messages/index.ts';
import { Describing, JobsPassing, Marking, SecretCard, Slipping } from './Pictures.tsx';

export function howTo({ options, players }: RulesProps<Options>): Slide[] {
  const { talk, referee, rounds } = options;
  const teams = teamCount(options.teams, players);
  const judge = talk === 'spoken' ? talk : referee;
  const slides = [
    { text: message('howTo.card', { teams }), picture: <SecretCard /> },
    { text: message(`howTo.describe.${talk}`), picture: <Describing /> },
    { text: message(`howTo.slip.${judge}`), picture: <Slipping judge={judge} /> },
    { text: message('howTo.check'), picture: <Marking /> },
    {
      text: message('howTo.aim', { teams, rounds, most: mostPoints(options) }),
      picture: <JobsPassing teams={teams} />,
    },
  ];
  return slides.map(({ text, picture }) => ({
    text,
    picture: <InSetting {...settingOf(options)}>{picture}</InSetting>,
  }));
}
