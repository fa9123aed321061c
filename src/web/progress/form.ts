/** How a player is getting on at one game, read from "My games". */
import { at, isSame, range, sum } from '#base';
import { type Game, type OptionInfo, type OptionValues, optionsIn } from '#engine';
import type { SavedGame, SavedMistake } from '../device/index.ts';
import { againstLevels, outcomeOf } from '../history/index.ts';

/** In winning chance. */
export const COSTLY = 0.05;
/** The chart's games. Earlier ones are not reviewed, so a long history keeps nobody waiting. */
const LATEST = 20;
/** The games in an average. */
export const SPAN = 5;
/** From one game. More would be a chore. */
const SET_AGAIN = 3;

/** One round, or other rules, would make a ladder easy and a count of mistakes small. */
function hasUsualRules(dials: readonly OptionInfo[], options: unknown): boolean {
  return dials.every(({ key, usual }) => isSame((options as OptionValues)[key] ?? usual, usual));
}

/** Those that this device played to the end, unaided, against somebody. Latest first, as on the shelf. */
export function countedGames(game: Game, games: readonly SavedGame[]): SavedGame[] {
  const dials = optionsIn(game.schemas.options).filter(({ group }) => group === 'designer');
  return games.filter((saved) => {
    const { record, seat, bots, isPractice } = saved;
    const isOwnPlay = seat !== null && !bots[seat] && !isPractice;
    return record.game === game.id && isOwnPlay && outcomeOf(saved) !== null && hasUsualRules(dials, record.options);
  });
}

export const latestOf = (counted: readonly SavedGame[]) => counted.slice(0, LATEST);

export interface Rung {
  readonly level: string;
  readonly won: number;
  readonly played: number;
}

/** The bots that have names, weakest first. */
export function rungsOf({ bots = [] }: Game, counted: readonly SavedGame[]): Rung[] {
  const met = againstLevels(counted);
  return bots
    .filter(({ name }) => name)
    .map(({ level }) => ({ level, won: 0, played: 0, ...met.find((row) => row.level === level) }));
}

/** The one above the strongest that has been beaten or, from the top, any that was skipped. */
export function nextToBeat(rungs: readonly Rung[]): Rung | undefined {
  return rungs[rungs.findLastIndex(({ won }) => won > 0) + 1] ?? rungs.findLast(({ won }) => won === 0);
}

const costlyIn = ({ mistakes = [] }: SavedGame) => mistakes.filter(({ cost }) => cost >= COSTLY);

/** For each game that has been reviewed, oldest first. */
export function costlyCounts(games: readonly SavedGame[]): number[] {
  return games.flatMap((saved) => (saved.mistakes ? costlyIn(saved).length : [])).reverse();
}

const mean = (counts: readonly number[]) => sum(counts) / counts.length;

/** At each game, over it and those just before. */
export function runningMeans(counts: readonly number[]): number[] {
  return range(counts.length).map((last) => mean(counts.slice(Math.max(0, last + 1 - SPAN), last + 1)));
}

/** The latest games beside as many before them. `null` until there are two of each. */
export function trendOf(counts: readonly number[]): { games: number; now: number; before: number } | null {
  const games = Math.min(SPAN, Math.floor(counts.length / 2));
  return games < 2 ? null : { games, now: mean(counts.slice(-games)), before: mean(counts.slice(-2 * games, -games)) };
}

/** The kinds of costly mistake that were made, commonest first. */
export function commonLapses({ coach }: Game, games: readonly SavedGame[]) {
  const made = games.flatMap(costlyIn);
  return (coach?.lapses ?? [])
    .map((lapse) => ({ lapse, count: made.filter((mistake) => mistake.lapse === lapse.id).length }))
    .filter(({ count }) => count > 0)
    .sort((one, other) => other.count - one.count);
}

export interface Exercise {
  readonly saved: SavedGame;
  readonly mistake: SavedMistake;
}

/** Each game's costliest mistakes, unless they have been put right. The costliest of all is first. */
export function exercisesIn(games: readonly SavedGame[]): Exercise[] {
  const costlier = (one: Exercise, other: Exercise) => other.mistake.cost - one.mistake.cost;
  return games
    .flatMap((saved) =>
      costlyIn(saved)
        .map((mistake) => ({ saved, mistake }))
        .sort(costlier)
        .slice(0, SET_AGAIN),
    )
    .filter(({ mistake }) => !mistake.isRetired)
    .sort(costlier);
}

/** The next costliest, and after the last the first. */
export function exerciseAfter(exercises: readonly Exercise[], { saved, mistake }: Exercise): Exercise | undefined {
  const place = exercises.findIndex((other) => other.saved.id === saved.id && other.mistake.event === mistake.event);
  if (place < 0) return exercises[0];
  return exercises.length > 1 ? at(exercises, (place + 1) % exercises.length) : undefined;
}
