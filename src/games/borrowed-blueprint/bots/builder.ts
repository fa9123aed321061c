/** The builder bot. It never sees the card: it replays its director's messages, and makes the grid match them. */

import QuickLRU from 'quick-lru';
import { highest } from '#base';
import { type Decision, READY, type Seat } from '#engine';
import { differing, type Grid } from '../cards/grid.ts';
import { hear } from '../language/meaning/builder/hearing.ts';
import { type Knowledge, startingFrom } from '../language/meaning/builder/knowledge.ts';
import type { Question } from '../language/meaning/builder/questions.ts';
import { parsed } from '../language/reading/parser.ts';
import { type Setting, tongueOf } from '../language/setting.ts';
import { questionInWords, saidBack } from '../language/speech/replies.ts';
import { type EventOf, LONGEST_MESSAGE, type Move } from '../rules/events.ts';
import type { OwnBench } from '../rules/view.ts';

/** After asking the same thing this often in a row, it also says what sort of clue it can follow. */
const MOST_REPEATS = 2;

type Heard = EventOf<'say' | 'move'>;

interface Progress {
  /** The pieces' names and the language. */
  readonly terms: string;
  /** What the builder goes by: its director's messages, and the moves made from its seat. */
  readonly heard: readonly Heard[];
  readonly known: Knowledge;
  /** Where the pieces really are, after those moves. */
  readonly grid: Grid;
}

/** How far each bench has been followed. Only a short cut: without it, every decision would parse the round's talk again. */
const benches = new QuickLRU<Progress, null>({ maxSize: 100 });

function isSame(one: Heard, other: Heard | undefined): boolean {
  if (one.type === 'say') return other?.type === 'say' && one.text === other.text;
  return other?.type === 'move' && one.piece === other.piece && one.cell === other.cell;
}

function knowledgeAfter(heard: readonly Heard[], setting: Setting): Knowledge {
  const { size } = setting;
  const terms = JSON.stringify([setting.names, setting.lang]);
  const alike = [...benches.keys()].filter((one) => one.known.size === size && one.terms === terms);
  // Two benches differ soonest at the end.
  const begun = alike.filter((one) => !one.heard.findLast((act, index) => !isSame(act, heard[index])));
  const [furthest = { terms, heard: [], known: startingFrom(size.empty, size), grid: size.empty }] = highest(
    begun,
    (one) => one.heard.length,
  );
  let { known, grid } = furthest;
  for (const act of heard.slice(furthest.heard.length)) {
    if (act.type === 'say') {
      known = hear(known, parsed(act.text, setting));
      continue;
    }
    const { piece, cell } = act;
    // A move that no clue called for was made by whoever had this seat before, and it stands.
    if (known.grid[piece] === grid[piece]) known = { ...known, grid: { ...known.grid, [piece]: cell } };
    grid = { ...grid, [piece]: cell };
  }
  benches.delete(furthest);
  benches.set({ terms, heard, known, grid }, null);
  return known;
}

export function build(
  bench: Pick<OwnBench, 'grid' | 'acts'>,
  seat: Seat,
  director: Seat,
  setting: Setting,
): Decision<Move> {
  const { acts } = bench;
  const heard = acts.filter((act): act is Heard => act.type === 'move' || (act.type === 'say' && act.by === director));
  const known = knowledgeAfter(heard, setting);
  const { grid, question, isPraised, isApproved } = known;
  const { allPlaced, nothingMoved, stillLost } = tongueOf(setting).voice.builder;
  const astray = differing(bench.grid, grid);
  const piece = astray.find((one) => grid[one] === null) ?? astray[0];
  if (piece) return { type: 'move', piece, cell: grid[piece] };

  const unplaced = setting.size.pieces.find((one) => grid[one] === null);
  const isDone = !unplaced && (question === null || question.kind === 'what-next');
  if (isDone && isApproved) return READY;

  // It answers each message once, so it never talks to itself.
  const talk = acts.filter((act) => act.type === 'say').filter(({ by }) => by === seat || by === director);
  const isIdle = !isPraised && heard.at(-1)?.type === 'say';
  const asked: Question | null = question ?? (isApproved && unplaced ? { kind: 'unplaced', piece: unplaced } : null);
  const reply = isDone ? allPlaced : asked ? questionInWords(asked, setting) : isIdle && nothingMoved;
  const whole = [saidBack(known, setting), reply].filter(Boolean).join(' ');
  const text = whole.length > LONGEST_MESSAGE ? reply : whole;
  if (!text || talk.at(-1)?.by !== director) return null;
  const repeats = talk.filter(({ by }) => by === seat).slice(-MOST_REPEATS);
  const isStuck = !isDone && repeats.filter((earlier) => earlier.text.startsWith(text)).length === MOST_REPEATS;
  return { type: 'say', text: isStuck ? `${text} ${stillLost}` : text };
}
