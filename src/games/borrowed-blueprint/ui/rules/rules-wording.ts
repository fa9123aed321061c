/** The sentences of the rules sheet that depend on a table's options. */
import { counted } from '../../../../ui/words.ts';
import type { Options } from '../../rules/options.ts';

const lasts = (seconds: number | null) => (seconds === null ? 'has no clock' : `lasts ${counted(seconds, 'second')}`);

const COST =
  'After a slip, the piece named last can’t score this round. If none was named, the director gives one up before the bell, or the team loses a point.';
const REFEREE =
  'Clues are typed. The referee blacks out a slip and calls it, and the host has the last word at the check.';

export const tableRules = {
  clocks: ({ readSeconds, buildSeconds }: Options) =>
    `Reading ${lasts(readSeconds)}, and building ${lasts(buildSeconds)}.`,
  slips({ talk, referee }: Options): string[] {
    if (talk === 'spoken')
      return [
        COST,
        'Clues are spoken, and anyone can press “Reset that clue”. The host can overrule a call at the check.',
      ];
    return {
      standard: [COST, REFEREE],
      strict: [COST, REFEREE, 'This referee is strict: counting rows or columns, as in “second row”, is a slip too.'],
      practice: ['Clues are typed. This is practice: the referee warns you of a slip, and never charges for it.'],
    }[referee];
  },
};
