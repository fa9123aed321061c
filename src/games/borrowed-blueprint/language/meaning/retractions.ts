/** Finds what a speaker takes back without quite saying so. `corrections.ts` then makes the change. */
import type { Grid } from '../../cards/grid.ts';
import { isSorry } from './corrections.ts';
import { anchoredAt, has, landmarksIn, only, type Phrase, says } from './phrases.ts';
import { piecesIn, soleSubject } from './subjects.ts';

const SORRY: Phrase = { kind: 'break', mark: 'sorry' };

const isBreak = ({ kind }: Phrase) => kind === 'break';
const isComma = (phrase: Phrase | undefined) => phrase?.kind === 'break' && phrase.mark === ',';

/** "Under B, oops not B, C" and "B, no not B, E": to rule out a piece just named is to take its name back. */
export function withRetractions(phrases: readonly Phrase[]): Phrase[] {
  const index = phrases.findIndex(({ kind }) => kind === 'spared');
  const [spared] = only('spared', phrases);
  const last = phrases.slice(0, index).findLast(({ kind }) => kind === 'subject' || kind === 'anchor');
  const next = phrases.findIndex((phrase, place) => place > index && !isBreak(phrase));
  const meant = soleSubject(phrases[next]);
  if (!spared || !last || !meant || piecesIn([last]).join() !== spared.pieces.join()) return [...phrases];
  const taken = phrases.with(index, SORRY);
  const isLandmark = last.kind === 'anchor' && (phrases[next + 1]?.kind ?? 'break') === 'break';
  return isLandmark ? taken.with(next, anchoredAt(meant)) : taken;
}

/** Whether both give a place along one line from one landmark, so that only one can be meant. */
function clashes(old: readonly Phrase[], fresh: readonly Phrase[]): boolean {
  const [[step], [landmark]] = [only('step', fresh), landmarksIn(fresh)];
  if (!step?.count || !landmark || says(fresh, 'more', 'not') || has(fresh, 'subject')) return false;
  const isBareCount = old.at(-1)?.kind === 'distance' && !has(old, 'anchor', 'step', 'relation');
  return (
    isBareCount || (landmarksIn(old).includes(landmark) && only('step', old).some(({ axis }) => axis === step.axis))
  );
}

/** "Three, er, two left of E": an aside between two counts that clash is a correction, whatever its words. */
export function withRestatements(phrases: readonly Phrase[]): Phrase[] {
  return phrases.map((phrase, index) => {
    if (!isComma(phrase) || !isComma(phrases[index - 1])) return phrase;
    const [before, after] = [phrases.slice(0, index - 1), phrases.slice(index + 1)];
    const end = after.findIndex(isBreak);
    return clashes(before.slice(before.findLastIndex(isBreak) + 1), end < 0 ? after : after.slice(0, end))
      ? SORRY
      : phrase;
  });
}

/** "Left of B, sorry, C" changes the landmark if C is on the grid and the piece is not. Otherwise it changes the piece. */
export function withMendedLandmarks(phrases: readonly Phrase[], grid: Grid): Phrase[] {
  return phrases.map((phrase, index) => {
    const piece = soleSubject(phrase);
    const earlier = phrases.slice(0, index);
    const mover = soleSubject(earlier.findLast(({ kind }) => kind === 'subject'));
    const followsLandmark = earlier.findLast(({ kind }) => kind !== 'break')?.kind === 'anchor';
    const pause = earlier.slice(earlier.findLastIndex(({ kind }) => kind !== 'break') + 1);
    const isAlone = pause.some(isSorry) && (phrases[index + 1]?.kind ?? 'break') === 'break';
    return piece && grid[piece] && mover && !grid[mover] && followsLandmark && isAlone ? anchoredAt(piece) : phrase;
  });
}
