/** A speaker who corrects themselves in mid-message: "E above D, no wait, below". */
import type { Clause } from './clauses.ts';
import { has, isBareWay, isLocating, locates, only, PAUSE, type Phrase, says, sidesAsSteps } from './phrases.ts';

export const isSorry = (phrase: Phrase) => phrase.kind === 'break' && phrase.mark === 'sorry';

/** A way that was given before, said again without its count. */
function echoes(old: readonly Phrase[], phrase: Phrase): boolean {
  if (phrase.kind !== 'step' || phrase.count !== null) return false;
  return only('step', old).some(({ axis, sign }) => axis === phrase.axis && sign === phrase.sign);
}

/** "Two below A. No, three below." A step counted from the piece itself would have said "more". */
export function recounts(old: readonly Phrase[], phrase: Phrase): boolean {
  const [step, ...others] = only('step', old);
  if (phrase.kind !== 'step' || phrase.count === null || !step?.count || others.length > 0) return false;
  return has(old, 'anchor') && step.axis === phrase.axis && step.sign === phrase.sign && step.count !== phrase.count;
}

/** A correction of one detail keeps the rest. Anything more replaces it all. */
export function amended(old: readonly Phrase[], fix: readonly Phrase[]): Phrase[] {
  if (!locates(old) || !locates(fix) || says(fix, 'more') || has(fix, 'onward', 'except'))
    return [...old, PAUSE, ...fix];
  // "Top left, I mean the other top corner"
  if (says(fix, 'other') && has(fix, 'region')) return [...fix, { kind: 'except', phrases: old.filter(isLocating) }];
  const [steps, newSteps] = [only('step', old), only('step', fix)];
  const [step] = steps;
  const [distance] = only('distance', fix);
  const fixes = (...kinds: Phrase['kind'][]) =>
    fix.every((phrase) => !isLocating(phrase) || kinds.includes(phrase.kind));

  if (
    has(fix, 'anchor') &&
    fix.every((phrase) => !isLocating(phrase) || phrase.kind === 'anchor' || echoes(old, phrase))
  )
    return [...old.filter((phrase) => phrase.kind !== 'anchor'), ...fix.filter((phrase) => !echoes(old, phrase))];
  if (fixes('distance') && distance && step && steps.length === 1) {
    return old.map((phrase) => (phrase === step ? { ...step, count: distance.steps } : phrase));
  }
  const isUncounted = steps.length === 0 && newSteps.every(({ count }) => count === null);
  if (fixes('side', 'step') && has(old, 'side') && isUncounted) {
    const sides = [...only('side', fix), ...newSteps].map(
      ({ axis, sign }) => ({ kind: 'side', axis, sign, isFar: false }) as const,
    );
    const kept = old.filter((phrase) => phrase.kind !== 'side' || sides.every(({ axis }) => axis !== phrase.axis));
    return [...kept, ...sides];
  }
  if (
    (fixes('step', 'relation', 'distance') ||
      (fixes('step', 'relation', 'anchor') && !has(old, 'anchor', 'region', 'side'))) &&
    newSteps.length > 0
  ) {
    const replaces = ({ axis }: { axis: number }) => steps.length === 1 || newSteps.some((next) => next.axis === axis);
    const countOf = (axis: number) =>
      (steps.length === 1 ? step : steps.find((one) => one.axis === axis))?.count ?? null;
    const isRecounted = ({ kind }: Phrase) => kind === 'distance' && newSteps.some(({ count }) => count !== null);
    const inherits = !says(fix, 'just') && !distance;
    return [
      ...old.filter((phrase) => (phrase.kind === 'step' ? !replaces(phrase) : !isRecounted(phrase))),
      ...fix.map((phrase) =>
        phrase.kind === 'step' && inherits ? { ...phrase, count: phrase.count ?? countOf(phrase.axis) } : phrase,
      ),
    ];
  }
  return [...fix];
}

/** "The same again, under D" takes from the last clue whatever it does not say itself. */
export function repeated(old: readonly Phrase[], said: readonly Phrase[]): Phrase[] {
  const own = said.filter((phrase) => !says([phrase], 'likewise', 'more'));
  const news = own.filter((phrase) => !echoes(old, phrase));
  const [way, ...otherWays] = only('step', sidesAsSteps(old));
  const isOneWay = way && otherWays.length === 0 && has(old, 'anchor');
  const places = news.filter(isLocating);
  // "The same on the right"
  if (isOneWay && places.length === 1 && places.every(isBareWay)) return amended(old, sidesAsSteps(news));
  // "Next to that, the same way"
  if (isOneWay && says(news, 'touch') && !has(news, 'step', 'side', 'region', 'figure'))
    return [{ ...way, count: null }, ...own];
  if (has(news, 'step', 'side', 'region', 'figure', 'relation', 'signal')) return own;
  return old.length === 0 ? [...said] : [...old.filter(({ kind }) => kind !== 'anchor' || !has(news, kind)), ...news];
}

function withinClause(phrases: readonly Phrase[]): Phrase[] {
  const turn = phrases.findLastIndex(isSorry);
  if (turn < 0) return [...phrases];
  const [old, fix] = [withinClause(phrases.slice(0, turn)), phrases.slice(turn + 1)];
  // "Sorry, left is wrong, right of F" gives the reason first.
  const reason = fix.findLastIndex((phrase) => says([phrase], 'wrong'));
  const meant = locates(fix.slice(reason + 1)) ? fix.slice(reason + 1) : fix;
  // With nothing to take back, "no" is about what the builder has done.
  return locates(old) ? amended(old, meant) : [...old, { kind: 'signal', signal: 'wrong' }, PAUSE, ...fix];
}

export const gist = ({ phrases }: { readonly phrases: readonly Phrase[] }) =>
  JSON.stringify(phrases.filter(isLocating));

export function corrected(clauses: readonly Clause[]): Clause[] {
  const kept: Clause[] = [];
  for (const clause of clauses) {
    const previous = kept.at(-1);
    const opensWithSorry = clause.phrases.slice(0, 1).some(isSorry);
    // "A top left, sorry, B" and "A top left, sorry, B top left" both change the piece.
    const changesPiece =
      previous && locates(previous.phrases) && (!locates(clause.phrases) || gist(previous) === gist(clause));
    if (opensWithSorry && changesPiece && !says(clause.phrases, 'off', 'stay', 'swap', 'yes', 'wrong')) {
      kept[kept.length - 1] = { ...previous, pieces: clause.pieces };
      continue;
    }
    // "Put C, I mean D, top left".
    if (opensWithSorry && previous && clause.isNamed && !locates(previous.phrases) && !has(previous.phrases, 'signal'))
      kept.pop();
    kept.push({ ...clause, phrases: withinClause(clause.phrases) });
  }
  return kept;
}
