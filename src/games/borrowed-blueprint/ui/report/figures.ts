/** The report's tables, for the screen, paper and the spreadsheet alike. */

import { at, inWords, series, type Text } from '#base';
import type { Figure, Figures, OutOf } from '#ui';
import { type Grid, piecesOf } from '../../cards/grid.ts';
import { cardName } from '../../cards/names.ts';
import { SPATIAL_KINDS } from '../../language/meaning/phrases.ts';
import { namesOf } from '../../language/setting.ts';
import { pieceName } from '../board/labels.ts';
import { message } from './messages/index.ts';
import { quoted } from './needs.ts';
import { phrasesOf, type Tally } from './tally.ts';
import type { Turn } from './turns.ts';

type Column<Row> = readonly [heading: Text, kind: Figures['columns'][number]['kind'], figure: (row: Row) => Figure];

function figuresOf<Row extends { readonly pupil: number }>(rows: readonly Row[], columns: readonly Column<Row>[]) {
  return {
    columns: columns.map(([heading, kind]) => ({ heading, kind })),
    rows: rows.map((row) => ({ pupil: row.pupil, figures: columns.map(([, , figure]) => figure(row)) })),
  };
}

const ifAny = (share: OutOf) => (share.of > 0 ? share : null);

export function summariesOf(turns: readonly Turn[], tallies: readonly Tally[]): Figures[] {
  const typists = tallies.filter(({ director, builder }) => director.typedRounds + builder.typedRounds > 0);
  const phrases = phrasesOf(turns);
  const points: Figures = {
    title: message('points.title'),
    note: message('points.note'),
    ...figuresOf(tallies, [
      [message('column.director'), 'out-of', ({ director }) => ifAny(director.points)],
      [message('column.builder'), 'out-of', ({ builder }) => ifAny(builder.points)],
      [message('column.slips'), 'count', ({ director, slips }) => (director.rounds > 0 ? slips : null)],
    ]),
  };
  const words: Figures[] = [
    {
      title: message('used.title'),
      note: message('used.note'),
      ...figuresOf(
        tallies.filter(({ director }) => director.typedRounds > 0),
        SPATIAL_KINDS.map((kind) => [message(`kind.${kind}`), 'count', ({ used }) => used[kind]]),
      ),
    },
    {
      title: message('followed.title'),
      note: message('followed.note'),
      ...figuresOf(
        tallies.filter(({ builder }) => builder.typedRounds > 0),
        SPATIAL_KINDS.map((kind) => [message(`kind.${kind}`), 'out-of', ({ followed }) => ifAny(followed[kind])]),
      ),
    },
    {
      title: message('phrases.title'),
      note: message('phrases.note'),
      ...figuresOf(phrases.length > 0 ? typists : [], [
        [message('column.phraseCount'), 'out-of', (tally) => ({ got: tally.phrases.length, of: phrases.length })],
        [
          message('column.phrases'),
          'text',
          (tally) => (tally.phrases.length > 0 ? series(tally.phrases.map(quoted)) : null),
        ],
      ]),
    },
  ];
  return [points, ...words.filter(({ rows }) => rows.length > 0)];
}

function layoutOf(grid: Grid, { options }: Turn): string {
  const places = piecesOf(grid).map((letter) => {
    const [piece, cell] = [pieceName(letter, namesOf(options)), grid[letter]];
    return cell ? message('layout.placed', { piece, cell }) : message('layout.unplaced', { piece });
  });
  return inWords(series(places));
}

const WHEN: readonly Column<Turn>[] = [
  [message('column.game'), 'count', ({ game }) => game],
  [message('column.round'), 'count', ({ round }) => round],
  [message('column.card'), 'text', ({ card }) => cardName(card)],
  [message('column.job'), 'text', ({ job }) => message(`job.${job}`)],
];

const LAYOUTS: readonly Column<{ wanted: string; built: string }>[] = [
  [message('column.wanted'), 'text', ({ wanted }) => wanted],
  [message('column.built'), 'text', ({ built }) => built],
];

export function detailsOf(turns: readonly Turn[]): Figures[] {
  const rounds = turns.map((turn) => ({
    ...turn,
    wanted: layoutOf(turn.card.cells, turn),
    built: layoutOf(turn.grid, turn),
  }));
  const messages = rounds.flatMap((turn) =>
    turn.acts.flatMap((act) => (act.type === 'say' ? [{ ...turn, by: act.by, text: act.text }] : [])),
  );
  return [
    {
      title: message('rounds.title'),
      ...figuresOf(rounds, [
        ...WHEN,
        [message('column.partner'), 'text', ({ names, partner }) => at(names, partner)],
        [message('column.points'), 'out-of', ({ marking, options }) => ({ got: marking.points, of: options.pieces })],
        [message('column.slips'), 'count', ({ job, slips }) => (job === 'director' ? slips : null)],
        ...LAYOUTS,
      ]),
    },
    {
      title: message('talk.title'),
      ...figuresOf(messages, [
        ...WHEN,
        [message('column.from'), 'text', ({ names, by }) => at(names, by)],
        [message('column.message'), 'text', ({ text }) => text],
        ...LAYOUTS,
      ]),
    },
  ].filter(({ rows }) => rows.length > 0);
}
