/** Places in words: clues that are legal, under the strict referee too. */
import { at } from '#base';
import type { Card, Cell, Grid, Piece } from '../../cards/grid.ts';
import { featureAt, type Landmark, landmarksOf, type Place, placesAt, STYLES, type Style } from '../meaning/places.ts';
import { type Setting, tongueOf } from '../setting.ts';
import type { Wordings } from '../tongue/voice.ts';
import { called } from '../words/names.ts';

export function wordings(place: Place, setting: Setting): Wordings {
  const { places } = tongueOf(setting).voice;
  const name = (piece: Piece) => called(piece, setting);
  switch (place.kind) {
    case 'between':
      return places.between(name(place.one), name(place.other));
    case 'beside':
      return places.beside(name(place.landmark), place.leg);
    case 'in-line':
      return places.inLine(name(place.landmark), place.leg);
    case 'diagonal':
    case 'knight':
      return places[place.kind](name(place.landmark), place.legs);
    default:
      return { plain: [places.feature(place)] };
  }
}

/** Ways to finish "B goes …", in a style or a simpler one. The first is the easiest to follow. */
export function placesFor(cell: Cell, landmarks: readonly Landmark[], style: Style, setting: Setting): string[] {
  const places = placesAt(cell, landmarks, setting.size);
  const worded = (some: readonly Place[]) =>
    STYLES.slice(0, STYLES.indexOf(style) + 1).flatMap((allowed) =>
      some.flatMap((place) => wordings(place, setting)[allowed] ?? []),
    );
  // A long count from a corner is the last resort.
  const simple = worded(places.filter(({ kind }) => kind !== 'remote'));
  return simple.length > 0 ? simple : worded(places);
}

/** The easiest clue for a piece, given those that are right so far. It has no full stop. */
export function clueFor(piece: Piece, cells: Card['cells'], grid: Grid, setting: Setting): string {
  const place = at(placesFor(cells[piece], landmarksOf(cells, grid), 'plain', setting), 0);
  return at(tongueOf(setting).voice.director.openings, 0)(called(piece, setting), place);
}

/** "A is in the top left corner." */
export function exampleClue(setting: Setting): string {
  const { director, places } = tongueOf(setting).voice;
  return `${director.statement('A', places.feature(featureAt('A1', setting.size)))}.`;
}
