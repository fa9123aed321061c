/**
 * A tap acts on what the player saw. A control is numb for a moment when it appears or changes its meaning under a
 * finger that has just tapped, and when it takes another's place unasked. Every other control answers at once, and so
 * does an unchanged one that is tapped again.
 */
import { CONTROLS, controlsWithin, isWithin, meaningOf, type Point, topLayer } from './controls.ts';

/** The second half of a double tap comes within this time, and this near to the first. */
export const DOUBLE_TAP_MILLISECONDS = 450;
const WOBBLE_PIXELS = 16;
/** A change this soon after a tap is taken for its answer. */
const ANSWER_MILLISECONDS = 1000;
/** Nobody sees a new control and hits it sooner. */
const REACTION_MILLISECONDS = 250;

export const NUMB = 'numb';

/** What lay round a finger as it came down. */
interface Tap extends Point {
  readonly layer: Element;
  readonly meanings: ReadonlyMap<Element, string>;
  /** What it came down on. A browser helps a finger to a control that has shifted a little since. */
  readonly pressed: readonly Element[];
  /** Each goes numb once for a tap, however busy the page is. */
  readonly numbed: Set<Element>;
}

export function ignoreStrayTaps(): void {
  guardPointer();
  guardKeys();
}

/** An animation ends by itself, and leaves no mark on an element that React owns. */
function numb(control: Element, duration: number): void {
  control.animate({ pointerEvents: ['none', 'none'] }, { duration, id: NUMB });
}

function numbnessOf(control: Element): Animation | undefined {
  return control.getAnimations().find(({ id }) => id === NUMB);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardPointer(): void {
  let tap: Tap | null = null;
  let tappedAt = -Infinity;
  let isStray = false;
  /** From a tap until its frame is drawn. Looking at the page sooner would force a layout, and hold that frame up. */
  let isDrawing = false;
  const sinceTap = () => performance.now() - tappedAt;

  function press(event: PointerEvent): void {
    followTap();
    const point = { x: event.clientX, y: event.clientY };
    const near = controlsWithin(WOBBLE_PIXELS, point);
    const layer = topLayer();
    const isOnNewBackdrop = event.target === layer && layer !== tap?.layer && sinceTap() < DOUBLE_TAP_MILLISECONDS;
    // A numb control lets the tap through, and it must not land on whatever else is there.
    isStray = isOnNewBackdrop || near.some((control) => numbnessOf(control) && isWithin(0, point, control));
    if (isStray) {
      swallow(event);
      return;
    }
    // A tap elsewhere shows that the last one is over.
    for (const control of tap?.numbed ?? []) numbnessOf(control)?.cancel();
    const meanings = new Map(near.map((control) => [control, meaningOf(control)]));
    const pressed = near.filter((control) => isWithin(0, point, control));
    tap = { ...point, layer, meanings, pressed, numbed: new Set() };
    tappedAt = -Infinity;
  }

  function click(event: MouseEvent): void {
    // A key's click has no `detail`.
    if (event.detail === 0) return;
    if (isStray) swallow(event);
    else {
      tappedAt = performance.now();
      isDrawing = true;
      requestAnimationFrame(() => setTimeout(followTap));
    }
    isStray = false;
  }

  function followTap(): void {
    if (!isDrawing) return;
    isDrawing = false;
    follow([]);
  }

  function follow(changes: readonly MutationRecord[]): void {
    if (isDrawing) return;
    if (tap && sinceTap() < ANSWER_MILLISECONDS)
      numbChangesUnder(tap, Math.max(DOUBLE_TAP_MILLISECONDS - sinceTap(), REACTION_MILLISECONDS));
    else for (const control of usurpers(changes)) numb(control, REACTION_MILLISECONDS);
  }

  addEventListener('pointerdown', press, { capture: true });
  addEventListener('mousedown', (event) => isStray && swallow(event), { capture: true });
  addEventListener('click', click, { capture: true });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(follow).observe(document.body, everything);
}

function numbChangesUnder(tap: Tap, duration: number): void {
  const { layer, meanings, numbed } = tap;
  const seen = layer === topLayer() ? [...meanings.values()] : [];
  for (const control of controlsWithin(WOBBLE_PIXELS, tap)) {
    // A quick player goes on to a neighbour, whatever their tap has made it mean.
    const isNeighbour = meanings.has(control) && !tap.pressed.includes(control) && !isWithin(0, tap, control);
    if (isNeighbour || numbed.has(control) || seen.includes(meaningOf(control))) continue;
    numbed.add(control);
    numb(control, duration);
  }
}

/** The controls that came as others went, and those that say that they now mean something else. */
function usurpers(changes: readonly MutationRecord[]): Element[] {
  const controlsIn = (nodes: NodeList) =>
    [...nodes]
      .filter((node) => node instanceof Element)
      .flatMap((element) => (element.matches(CONTROLS) ? [element] : [...element.querySelectorAll(CONTROLS)]));
  const hasLostAny = changes.some(({ removedNodes }) => controlsIn(removedNodes).length > 0);
  return changes.flatMap(({ target, attributeName, addedNodes }) => {
    if (attributeName === 'data-meaning' && target instanceof Element && target.matches(CONTROLS)) return [target];
    return hasLostAny ? controlsIn(addedNodes) : [];
  });
}

/** Enter or Space, held or pressed twice, works one control for as long as it means the same. */
function guardKeys(): void {
  let first: { readonly target: Element; readonly meaning: string; readonly at: number } | null = null;

  function press(event: KeyboardEvent): void {
    const { key, repeat, target } = event;
    if (!(target instanceof Element) || (key !== 'Enter' && key !== ' ')) {
      first = null;
      return;
    }
    const isControl = target.matches(CONTROLS);
    const meaning = isControl ? meaningOf(target) : '';
    const isAgain = repeat || performance.now() - (first?.at ?? -Infinity) < DOUBLE_TAP_MILLISECONDS;
    const hasChanged = first?.target !== target || first.meaning !== meaning;
    const isHeldInBox = repeat && key === 'Enter' && target instanceof HTMLInputElement;
    if (isHeldInBox || (isControl && isAgain && hasChanged)) swallow(event);
    else first = { target, meaning, at: performance.now() };
  }

  addEventListener('keydown', press, { capture: true });
}
