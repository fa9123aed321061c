/** The daily challenge as a table: its deal, which the date decides, and the best bot's game on that deal. */
import { at, type Chance, firstHighest, reader, seeded, sum } from '#base';
import { closePhase, type Decision, type Game, type GameMove } from '#engine';
import type { Question } from '#jobs';
import {
  addBot,
  botTurnIfDue,
  foldAll,
  isPlaying,
  type Opening,
  openTable,
  playBotTurn,
  playsOf,
  Step,
  start,
  type TableState,
  USUAL_LIMITS,
  wakeTime,
} from '#table';
import type { Daily, Points, Twist } from '#ui';
import type { Challenge } from '../device/index.ts';

export function twistOn({ week }: Daily, date: string): Twist {
  const sinceMonday = (new Date(date).getUTCDay() + 6) % 7;
  return at(week, sinceMonday % week.length);
}

/**
 * A table asks for a new stream in each phase, and for each of a bot's decisions. So no choice uses up another's luck, and
 * there is no place in a stream to lose at a reload.
 */
export function luckOf({ game, date }: Challenge): Chance {
  return (...labels) => seeded('daily', game, date, ...labels);
}

export function dailyOpening(game: Game, twist: Twist): Opening {
  const options = { ...twist.options, ...game.speak?.(reader().language) };
  return { game: game.id, options, hints: false, clocks: false, suggests: false };
}

/** Once the player, or the bot that plays in their place, has the first seat. */
export function startDaily(step: Step, { bots }: Twist): void {
  for (const level of bots) addBot(step, level);
  start(step);
}

export type Think = (question: Question) => Promise<Decision<GameMove>>;

/** The day's table, played to its end with a bot of this level in the player's seat. Nobody waits for a bot's pace. */
export async function playAs(level: string, game: Game, twist: Twist, date: string, think: Think): Promise<TableState> {
  const config = { games: [game], chance: luckOf({ game: game.id, date }), limits: USUAL_LIMITS, botPace: 0 };
  let step = new Step(foldAll(null, openTable(config, 'nobody', dailyOpening(game, twist)), config.games), config, 0);
  addBot(step, level);
  startDaily(step, twist);
  while (isPlaying(step.table)) {
    step = new Step(step.table, config, wakeTime(step.table) ?? step.now);
    const play = at(playsOf(step), 0);
    const [turn] = play.match.seats.flatMap((_, seat) => botTurnIfDue(play, seat) ?? []);
    if (turn) playBotTurn(step, turn, await think(turn.question));
    else closePhase(play);
  }
  return step.table;
}

export function scoreOf(points: Points): number {
  return Math.max(0, sum(Object.values(points)));
}

/** The best that any of the game's champions makes of that day's deal. */
export async function parOn(game: Game, daily: Daily, date: string, think: Think): Promise<Points> {
  const scored: Points[] = [];
  for (const level of daily.champions) {
    const { heat } = await playAs(level, game, twistOn(daily, date), date, think);
    scored.push(daily.points(game.view(at(heat, 0).state, 0)));
  }
  return firstHighest(scored, scoreOf);
}
