/** A table under a heading: a row for each game and a column for each player, or a row for each player in a game. */
import { at, findNamed, quote, Refusal, readNumber, wordsIn } from '#base';
import type { Assignment, OptionInfo } from '#engine';
import { message } from './messages/index.ts';
import { type Entry, isBlank, scoreIn, type Written } from './written.ts';

/** In the app's languages. Any other heading is an option's or a player's name. */
const KINDS = {
  game: 'game match no nr number id partie partida numero',
  name: 'name player team nom joueur joueuse equipe nombre jugador jugadora equipo',
  score: 'score points pts vp result puntos puntuacion',
  players: 'players joueurs jugadores',
  winner: 'winner won gagnant gagnante vainqueur ganador ganadora',
  other:
    'date day time timestamp minutes mins duration length note notes comment comments remarks total seat place rank table session ' +
    'duree remarques commentaires fecha duracion minutos notas comentarios',
} as const;

const SUMS = 'total totals sum average mean wins moyenne somme media promedio suma'.split(' ');
const YES = 'yes y x true 1 oui si'.split(' ');

export interface Column {
  readonly kind: keyof typeof KINDS | 'option' | 'player';
  readonly heading: string;
}

/** A heading's words without its number: "Player 2" is `player`. */
export const stemOf = (heading: string) => wordsIn(heading.replace(/\p{Nd}/gu, ' ')).join(' ');

export function columnsOf(headings: readonly string[], options: readonly OptionInfo[]): Column[] {
  const columns = headings.map((heading, index): Column => {
    if (findNamed(options, heading, ({ key, title }) => [key, title])) return { kind: 'option', heading };
    const words = stemOf(heading).split(' ');
    if (/^(game|match|round|partie|manche|partida|ronda)$/.test(words.join(' ')) && /\p{Nd}/u.test(heading)) {
      throw new Refusal('malformed', message('heading.turned', { heading: quote(heading) }));
    }
    if (heading === '#' || (heading === '' && index === 0)) return { kind: 'game', heading };
    const isOf = (word: string) => (kind: keyof typeof KINDS) => KINDS[kind].split(' ').includes(word);
    const kinds = Object.keys(KINDS) as (keyof typeof KINDS)[];
    // "Final score" goes by its last word, and "Length (min)" by its first.
    return { kind: kinds.find(isOf(words.at(-1) ?? '')) ?? kinds.find(isOf(at(words, 0))) ?? 'player', heading };
  });
  const has = (wanted: Column['kind']) => columns.some(({ kind }) => kind === wanted);
  const as = (from: Column['kind'], to: Column['kind']) =>
    columns.map((column) => (column.kind === from ? { ...column, kind: to } : column));
  // Beside names and scores, an unknown column is something else. Alone, "Player 1" or "Ada's score" holds a player's.
  if (has('name') && has('score')) return as('player', 'other');
  return as(has('score') ? 'score' : 'name', 'player');
}

/** Whether a figure on a game's line is no player's score, as in "minutes 25". */
export function isAside(name: string): boolean {
  return /^(total|minutes?|mins|minutos|duration|duree|duracion)$/.test(wordsIn(name).join(' '));
}

/** Whether a game runs over several rows. */
export function isLong(columns: readonly Column[]): boolean {
  return columns.filter(({ kind }) => kind === 'score').length === 1;
}

/** `label` tells one game's rows from the next. `null` for a row that has no scores, or adds up the others. */
export function readRow(
  cells: readonly string[],
  columns: readonly Column[],
): (Omit<Written, 'line'> & { label: string }) | null {
  if (cells.some((cell, index) => index < 2 && SUMS.includes(wordsIn(cell).join(' ')))) return null;
  const stray = cells.find((cell, index) => cell !== '' && !columns[index]?.heading && columns[index]?.kind !== 'game');
  if (stray !== undefined) throw new Refusal('malformed', message('row.noHeading', { text: quote(stray) }));
  const under = (wanted: Column['kind']) =>
    columns.flatMap(({ kind, heading }, index) => (kind === wanted ? [{ heading, cell: cells[index] ?? '' }] : []));
  const filled = (kind: Column['kind']) => under(kind).filter(({ cell }) => !isBlank(cell));

  const names = under('name');
  const written = [
    ...filled('player'),
    ...under('score').map(({ cell }, index) => ({ heading: names[index]?.cell ?? '', cell })),
  ].filter(({ heading, cell }) => !isBlank(heading) || !isBlank(cell));
  const winner = filled('winner')[0]?.cell;
  const isWinner = isLong(columns) && winner !== undefined && YES.includes(wordsIn(winner).join());
  const entries = written.map(({ heading: name, cell }): Entry => {
    const score = scoreIn(cell);
    if (score) return { name, ...score, isMarked: score.isMarked || isWinner };
    throw new Refusal('malformed', message('row.notScore', { name, text: quote(cell) }));
  });
  if (entries.length === 0) return null;

  const [players] = filled('players').map(({ cell }) => readNumber(cell, 'whole') ?? undefined);
  const assignments = filled('option').map(({ heading, cell }): Assignment => [heading, cell]);
  const label = under('game')
    .map(({ cell }) => cell)
    .join('');
  return { entries, assignments, players, label, winner: isLong(columns) ? undefined : winner };
}
