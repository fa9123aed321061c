import { type Command, InvalidArgumentError } from 'commander';
import { USUAL_BUDGET } from '../engine/bot.ts';
import type { Game, GameEvent, Result, Seat, Viewer } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import { type Replay, replay } from '../engine/record.ts';
import { Refusal } from '../engine/refusal.ts';
import { parseJson } from '../engine/text.ts';
import { think } from '../engine/think.ts';
import { wholeNumber } from '../terminal/flags.ts';
import { readInput } from '../terminal/input.ts';
import { JSON_FLAG, type OutputFlags, report } from '../terminal/output.ts';
import { printable } from './printable.ts';
import type { Product } from './product.ts';

export const RECORD_ARGUMENT = ['<file>', 'a record, or - for standard input'] as const;

export function readRecord(games: readonly Game[], path: string): Promise<Replay> {
  return readInput(path, (text) => replay(games, parseJson(text)));
}

/** `replay` and `suggest`. */
export function addRecordCommands(program: Command, { games }: Product): void {
  program
    .command('replay')
    .description('check a record, and print its result')
    .argument(...RECORD_ARGUMENT)
    .option('--view <seat>', 'print what a seat, or "audience", sees after the last event', readViewer)
    .option(...JSON_FLAG)
    .action(async (path: string, flags: OutputFlags & { view?: Viewer }) => {
      const { game, record, states } = await readRecord(games, path);
      if (flags.view === undefined) {
        return report(flags, game.result(states.at(-1)), (result) => resultInWords(result, record.players));
      }
      checkSeated(flags.view, record.players);
      report(flags, game.view(states.at(-1), flags.view), (view) => JSON.stringify(view, null, 2));
    });

  program
    .command('suggest')
    .description('print the event that a bot would play next')
    .argument(...RECORD_ARGUMENT)
    .requiredOption('--seat <n>', 'the seat to play for, from 0', wholeNumber(0))
    .option('--bot <level>', 'easy, medium, hard or a baseline (default: hard)')
    .option('--seed <seed>', 'the same view and seed give the same event', '0')
    .option(...JSON_FLAG)
    .action(async (path: string, flags: OutputFlags & SuggestFlags) => {
      report(flags, suggest(await readRecord(games, path), flags), (event) => JSON.stringify(event, null, 2));
    });
}

interface SuggestFlags {
  readonly seat: Seat;
  readonly bot?: string;
  readonly seed: string;
}

function suggest({ game, record, states }: Replay, { seat, bot, seed }: SuggestFlags): GameEvent {
  checkSeated(seat, record.players);
  const next = game.next(states.at(-1));
  if (next.kind === 'over') throw new Refusal('not-now', 'The game is over, so there is nothing to suggest.');
  if (next.kind === 'chance') throw new Refusal('not-now', 'The record stops where a chance event is due, not a move.');
  if (next.mode !== 'open' && !next.awaits.includes(seat)) {
    throw new Refusal('out-of-turn', `The game is waiting for seat ${next.awaits.join(' and ')}, not seat ${seat}.`);
  }
  const move = think(game, { game: game.id, level: bot, view: game.view(states.at(-1), seat), seed, ...USUAL_BUDGET });
  if (!move || move.type === 'ready') throw new Refusal('not-now', `Seat ${seat} has nothing to play now.`);
  return { by: seat, ...move };
}

function readViewer(text: string): Viewer {
  if (/^\d+$/.test(text)) return Number(text);
  if (text.toLowerCase() === 'audience') return 'audience';
  throw new InvalidArgumentError('Give the number of a seat, from 0, or "audience".');
}

function checkSeated(viewer: Viewer, players: readonly string[]): void {
  if (viewer === 'audience' || viewer < players.length) return;
  throw new Refusal('no-such-seat', `There is no seat ${viewer}: this game has seats 0 to ${players.length - 1}.`);
}

function resultInWords({ over, scores, winners }: Result, players: readonly string[]): string {
  const names = players.map(printable);
  const width = Math.max(...names.map((name) => name.length));
  const rows = names.map((name, seat) => `${name.padEnd(width)}  ${at(scores, seat)}`);
  const winning = new Intl.ListFormat('en').format(winners.map((seat) => at(names, seat)));
  return [...rows, over ? `${winning} ${winners.length === 1 ? 'wins' : 'win'}.` : 'The game is not over.'].join('\n');
}
