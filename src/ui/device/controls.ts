/** What can be pressed on the page, and what pressing it would mean, read from the page alone. */

export const CONTROLS = 'button, a[href], summary, label, select, [type="checkbox"], [type="radio"], [role="button"]';

const ON = ':checked, [aria-pressed="true"], [aria-expanded="true"], [open] > summary';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export function topSheet(): Element | undefined {
  return [...document.querySelectorAll('dialog[open]')].at(-1);
}

/** The sheet on top, or else the page. Nothing under it can be pressed. */
export function topLayer(): Element {
  return topSheet() ?? document.body;
}

export function isWithin(reach: number, { x, y }: Point, control: Element): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x >= left - reach && x <= right + reach && y >= top - reach && y <= bottom + reach;
}

export function controlsWithin(reach: number, point: Point): Element[] {
  return [...topLayer().querySelectorAll(CONTROLS)].filter((control) => isWithin(reach, point, control));
}

/**
 * A control's words, whether it is on, and the `data-meaning` of the part of the page that it is in. Numbers are left
 * out, since a count that goes up with each tap is still the same control. Where the words say too much or too little,
 * the control's own `data-meaning` takes their place.
 */
export function meaningOf(control: Element): string {
  const words = (control.getAttribute('aria-label') ?? control.textContent).replace(/\p{N}/gu, '');
  const setting = control.parentElement?.closest('[data-meaning]')?.getAttribute('data-meaning');
  const input = control instanceof HTMLLabelElement ? control.control : control;
  return JSON.stringify([control.getAttribute('data-meaning') ?? words, input?.matches(ON), setting]);
}
