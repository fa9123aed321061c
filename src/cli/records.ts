import { type Command, InvalidArgumentError } from 'commander';
import { at, findWord, parseJson, Refusal, readNumber, tidy, within } from '#base';
import {
  citingAnswer,
  type GameEvent,
  mayMove,
  type Phase,
  placings,
  type ReplayEnd,
  readDecision,
  replayToEnd,
  type Seat,
  sidesOf,
  USUAL_BUDGET,
  type Viewer,
} from '#engine';
import { Pool, think } from '#jobs';
import { ASK_PROGRAM } from '#lab';
import { JSON_FLAG, type OutputFlags, placeOf, printable, readInput, report, wholeNumber } from '#terminal';
import { message } from './messages/index.ts';
import type { Product } from './product.ts';
import { type BotTimeFlags, botTimeFlag, groupOf, isProgram, programOf } from './programs/index.ts';

export const RECORD_ARGUMENT = ['<file>', 'a record, or - for standard input'] as const;

/** `replay` and `suggest`. */
export function addRecordCommands(program: Command, { games, worker }: Product): void {
  const readRecord = (path: string) => readInput(path, (text) => replayToEnd(games, parseJson(text)));

  program
    .command('replay')
    .description('check records, and print their results')
    .argument('<files...>', 'records, or - for standard input')
    .option('--view <seat>', 'print what a seat, or "audience", sees after the last event', readViewer)
    .option(...JSON_FLAG)
    .action(async (paths: string[], flags: OutputFlags & { view?: Viewer }) => {
      for (const path of paths) {
        const replayed = await readRecord(path);
        const { game, record, state } = replayed;
        const heading = paths.length > 1 ? `${printable(placeOf(path))}:\n` : '';
        if (flags.view === undefined) report(flags, game.result(state), () => heading + resultInWords(replayed));
        else {
          checkSeated(flags.view, record.players);
          report(flags, game.view(state, flags.view), (view) => heading + JSON.stringify(view, null, 2));
        }
      }
    });

  program
    .command('suggest')
    .description('print the event that a bot would play next')
    .argument(...RECORD_ARGUMENT)
    .requiredOption('--seat <n>', 'the seat to play for, from 0', wholeNumber(0))
    .option('--bot <level>', 'easy, medium, hard, another level, or exec:COMMAND (default: hard)')
    .addOption(botTimeFlag())
    .option('--seed <seed>', 'the same view and seed give the same event', '0')
    .option(...JSON_FLAG)
    .action(async (path: string, flags: OutputFlags & SuggestFlags) => {
      report(flags, await suggest(await readRecord(path), flags, worker), (event) => JSON.stringify(event, null, 2));
    });
}

interface SuggestFlags extends BotTimeFlags {
  readonly seat: Seat;
  readonly bot?: string;
  readonly seed: string;
}

async function suggest(replayed: ReplayEnd, flags: SuggestFlags, worker: URL): Promise<GameEvent> {
  const [{ game, record, state }, { seat, bot, seed }] = [replayed, flags];
  checkSeated(seat, record.players);
  const next = game.next(state);
  if (next.kind === 'over') throw new Refusal('not-now', message('suggest.over'));
  if (next.kind === 'chance') throw new Refusal('not-now', message('suggest.chance'));
  if (!mayMove(next, seat)) {
    throw new Refusal('out-of-turn', message('suggest.outOfTurn', { awaited: next.awaits.join(' and '), seat }));
  }
  const move =
    bot && isProgram(bot)
      ? await askProgram(replayed, next, bot, flags, worker)
      : think(game, { game: game.id, level: bot, view: game.view(state, seat), seed, ...USUAL_BUDGET });
  if (!move || move.type === 'ready') throw new Refusal('not-now', message('suggest.nothing', { seat }));
  return { by: seat, ...move };
}

/** Nobody has vouched for a program, so its move is tried out. */
async function askProgram({ game, state }: ReplayEnd, phase: Phase, name: string, flags: SuggestFlags, worker: URL) {
  const { seat, seed } = flags;
  const question = { game: game.id, name, program: programOf(name, flags), seat, view: game.view(state, seat), seed };
  const pool = new Pool([groupOf(worker)]);
  const answer = await pool.run(ASK_PROGRAM, question).finally(() => pool.close());
  function tryOut() {
    const move = readDecision(game, phase, answer);
    const events = !move || move.type === 'ready' ? [] : (game.judge?.(state, seat, move) ?? [{ by: seat, ...move }]);
    events.reduce((before, event) => game.apply(before, event), state);
    return move;
  }
  return citingAnswer(answer, () => within(message('suggest.illegal', { name }), tryOut));
}

function readViewer(text: string): Viewer {
  const seat = readNumber(text, 'whole');
  if (seat !== null && Number.isInteger(seat) && seat >= 0) return seat;
  if (findWord(['audience'], text)) return 'audience';
  throw new InvalidArgumentError('Give the number of a seat, from 0, or "audience".');
}

function checkSeated(viewer: Viewer, players: readonly string[]): void {
  if (viewer === 'audience' || viewer < players.length) return;
  throw new Refusal('no-such-seat', message('seat.missing', { seat: viewer, last: players.length - 1 }));
}

function resultInWords(replayed: ReplayEnd): string {
  const { scores } = replayed.game.result(replayed.state);
  const names = replayed.record.players.map(tidy);
  const width = Math.max(...names.map((name) => name.length));
  const rows = names.map((name, seat) => `${name.padEnd(width)}  ${at(scores, seat)}`);
  return [...rows, outcomeOf(replayed, names)].join('\n');
}

function outcomeOf({ game, state }: ReplayEnd, names: readonly string[]): string {
  const [result, sides] = [game.result(state), sidesOf(game, state)];
  if (!result.over) return 'The game is not over.';
  const placed = placings(result, sides);
  const winners = names.filter((_, seat) => at(placed, seat).hasWon);
  if (winners.length === 0) return sides.length === 1 ? 'They played as one team.' : 'It is a draw.';
  return `${new Intl.ListFormat('en').format(winners)} ${winners.length === 1 ? 'wins' : 'win'}.`;
}
