import { range } from '#base';
import type { Groups } from '#ui';
import { fitted } from '../../rules/line-up.ts';
import { optionsSchema } from '../../rules/options.ts';
import { dealTeams } from '../../rules/teams.ts';

export const groups: Groups<unknown> = {
  read(options, players) {
    const { teams } = optionsSchema.parse(options);
    return teams?.map((team) => team.filter((seat) => seat < players)) ?? dealTeams(players);
  },

  write(options, wanted, players) {
    // A seat that is named twice stays in the first group that has it.
    const unplaced = new Set(range(players));
    const present = wanted
      .map((group) => group.filter((seat) => unplaced.delete(seat)))
      .filter(({ length }) => length > 0);
    return { ...optionsSchema.parse(options), teams: present.length > 0 ? fitted(present, players) : null };
  },
};
