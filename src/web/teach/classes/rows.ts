/** A class while it is being edited. */
import { at, likeness, tidy } from '#base';
import type { Pupil, SavedClass } from '../../device/index.ts';
import { shownNames } from './shown-names.ts';

export interface PupilRow extends Pupil {
  readonly key: string;
  /** What the class's groups call them, if they were in it already. */
  readonly was?: string;
}

export function rowsOf(pupils: readonly Pupil[]): PupilRow[] {
  return shownNames(pupils).map((was, index) => ({ ...at(pupils, index), key: `kept ${index}`, was }));
}

/** A pupil with one name keeps it. */
export function swapped<Row extends Pupil>(row: Row): Row {
  return row.family ? { ...row, given: row.family, family: row.given } : row;
}

const wholeName = ({ given, family }: Pupil) => likeness(`${given}/${family}`);

/** Those whose whole name is there more than once: one pupil twice, or two who share it. */
export function doubles<Row extends Pupil>(rows: readonly Row[]): Row[] {
  const names = rows.map(wholeName);
  return rows.filter((row) => names.indexOf(wholeName(row)) !== names.lastIndexOf(wholeName(row)));
}

/** This term's list, pasted over last term's, adds only the newcomers. A given name alone may be a namesake's. */
export function newcomers(pupils: readonly Pupil[], known: readonly Pupil[]): Pupil[] {
  const names = new Set(known.map(wholeName));
  return pupils.filter((pupil) => !pupil.family || !names.has(wholeName(pupil)));
}

/** Groups follow their pupils through a change of name, and lose those who have been dropped. */
export function withRows(before: Pick<SavedClass, 'pupils' | 'groups'>, edited: readonly PupilRow[]) {
  const rows = edited.filter(({ given, family }) => likeness(given + family) !== '');
  const [was, now] = [shownNames(before.pupils), shownNames(rows)];
  const follow = (name: string) => (was.includes(name) ? (now[rows.findIndex((row) => row.was === name)] ?? []) : name);
  return {
    pupils: rows.map(({ given, family }) => ({ given: tidy(given), family: tidy(family) })),
    groups: before.groups.map((group) => group.flatMap(follow)).filter(({ length }) => length > 0),
  };
}
