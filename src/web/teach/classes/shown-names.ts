/** What pupils' phones show of a class: given names, and no more of a family name than tells namesakes apart. */
import { likeness, range, tidy } from '#base';
import { USUAL_LIMITS } from '#table';
import type { Pupil } from '../../device/index.ts';

/** Leaves room for a number. */
const LONGEST = USUAL_LIMITS.nameLength - 4;

/** In the same order. A table's register takes them all: no two are alike, and none is too long. */
export function shownNames(pupils: readonly Pupil[]): string[] {
  const tidied = pupils.map(({ given, family }) =>
    likeness(given) ? { given: tidy(given), family: tidy(family) } : { given: tidy(family), family: '' },
  );
  const givens = tidied.map(({ given }) => likeness(given));
  const families = tidied.map(({ family }) => likeness(family));
  const names = tidied.map(({ given, family }, index) => {
    const namesakes = families.filter((_, other) => other !== index && givens[other] === givens[index]);
    const others = namesakes.filter((other) => other !== families[index]);
    const name = namesakes.length > 0 ? `${given} ${startOfFamily(family, others)}` : given;
    return [...name].slice(0, LONGEST).join('').trim();
  });
  return numbered(names);
}

/** `others` are likenesses. */
function startOfFamily(family: string, others: readonly string[]): string {
  const letters = family.match(/\P{M}\p{M}*/gu)?.slice(0, LONGEST) ?? [];
  const starts = range(letters.length).map((index) => letters.slice(0, index + 1).join(''));
  const start =
    starts[starts.map(likeness).findIndex((each) => !others.some((other) => other.startsWith(each)))] ?? family;
  return start === family ? family : `${start}.`;
}

function numbered(names: readonly string[]): string[] {
  const likenesses = names.map(likeness);
  const taken = new Set(likenesses);
  return names.map((name, index) => {
    if (name === '' || likenesses.filter((each) => each === likenesses[index]).length === 1) return name;
    let number = 1;
    while (taken.has(likeness(`${name} ${number}`))) number++;
    taken.add(likeness(`${name} ${number}`));
    return `${name} ${number}`;
  });
}
