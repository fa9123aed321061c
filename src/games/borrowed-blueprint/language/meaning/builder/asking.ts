/** Chooses the most useful question about an order that can't be carried out. */

import { type Cell, occupantOf, type Piece, type Size, stepsBetween } from '../../../cards/grid.ts';
import { edgeAt, middleOf, varies } from '../geometry.ts';
import { has, landmarksIn, only, type Task } from '../phrases.ts';
import { legsBetween } from '../places.ts';
import { candidatesFor, type Knowledge, missingFor } from './knowledge.ts';
import type { Question } from './questions.ts';

export function questionAbout(task: Task, known: Knowledge): Question {
  const { piece, phrases } = task;
  const missing = missingFor(task, known);
  if (missing) return { kind: 'unplaced-landmark', piece: missing, waiting: piece };
  const { cells } = candidatesFor(task, known);
  const free = cells.filter((cell) => !occupantOf(cell, piece, known.grid));
  const [first] = cells;
  const [landmark, ...otherLandmarks] = new Set(landmarksIn(phrases));
  const origin = known.grid[landmark ?? piece];
  if (!first && !origin && !has(phrases, 'region', 'side')) return { kind: 'from-where', piece, unfinished: task };
  const occupant = first && cells.length === 1 && occupantOf(first, piece, known.grid);
  if (occupant) return { kind: 'taken', piece, occupant, offer: { [piece]: first } };
  if (free.length === 0) return { kind: 'nothing-fits', piece };
  const steps = only('step', phrases);
  const isRay = otherLandmarks.length === 0 && steps.length > 0 && steps.every(({ count }) => count === null);
  const axes = new Set(steps.map(({ axis }) => axis));
  const nearest = free.filter((cell) => origin && stepsBetween(origin, cell) === axes.size);
  const [offer] = isRay && nearest.length === 1 ? nearest : [];
  if (offer && origin)
    return { kind: 'how-far', piece, landmark, legs: legsBetween(origin, offer), offer: { [piece]: offer } };
  const isAround =
    landmark && origin && free.length > 2 && new Set(free.map((cell) => stepsBetween(origin, cell))).size === 1;
  if (isAround) return { kind: 'which-way', piece, landmark };
  return whichOf(piece, free, known.size);
}

/** Asks for whatever best tells the squares apart. */
function whichOf(piece: Piece, cells: readonly Cell[], size: Size): Question {
  const axis = varies(0, cells) ? 0 : 1;
  const asked = { piece, countFrom: edgeAt({ axis, sign: -1 }, size) };
  if (cells.length === 2) return { ...asked, kind: 'which-of-two', axis };
  if (cells.every((cell) => size.corners.includes(cell))) return { ...asked, kind: 'which-corner' };
  if (cells.every((cell) => middleOf(size).includes(cell))) return { ...asked, kind: 'which-middle' };
  const isLine = varies(0, cells) !== varies(1, cells);
  return isLine ? { ...asked, kind: 'how-far-along', axis } : { ...asked, kind: 'which-square' };
}
