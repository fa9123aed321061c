import { likeness, quote, Refusal, within } from '#base';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { spellName } from '../people/index.ts';

export const MOST_PUPILS = 200;

/** The names that pupils are offered. Somebody who is not among them can still join. */
export function setRegister(step: Step, typed: readonly string[]): void {
  const names = typed.map((name, index) =>
    within(message('register.name', { number: index + 1 }), () => spellName(step.config, name)),
  );
  const likenesses = names.map(likeness);
  const twice = names.find((name, index) => likenesses.indexOf(likeness(name)) < index);
  if (twice) throw new Refusal('name-taken', message('register.twice', { name: quote(twice) }));
  step.add({ type: 'register', names });
}
