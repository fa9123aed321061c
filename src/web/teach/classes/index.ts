/** A teacher's class lists. */
export { Classes, newClassLink } from './Classes.tsx';
export { ClassPage } from './ClassPage.tsx';
export { useChosenClass } from './chosen.ts';
export { shownNames } from './shown-names.ts';
