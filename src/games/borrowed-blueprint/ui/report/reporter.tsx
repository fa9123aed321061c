import type { Reporter } from '#ui';
import { detailsOf, summariesOf } from './figures.ts';
import { needsOf, remarksOn } from './needs.ts';
import { Rounds } from './Rounds.tsx';
import { talliesOf } from './tally.ts';
import { type Turn, turnsIn } from './turns.ts';

export const reporter: Reporter<Turn> = {
  read: turnsIn,
  sumUp(all) {
    const turns = all.filter(({ isShared }) => !isShared);
    const tallies = talliesOf(turns);
    const hasManyGames = all.some(({ game }) => game > 1);
    return {
      needs: needsOf(tallies),
      remarks: remarksOn(turns, tallies),
      summaries: summariesOf(turns, tallies),
      details: () => detailsOf(turns),
      Rounds: ({ pupil }) => <Rounds turns={all.filter((turn) => turn.pupil === pupil)} hasManyGames={hasManyGames} />,
    };
  },
};
