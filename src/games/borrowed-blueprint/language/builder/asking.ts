/** Chooses the most useful question about an order that can't be carried out. */
import { stepsBetween } from '../../cards/grid.ts';
import * as ask from '../english/questions.ts';
import { edgeAt, varies } from '../meaning/geometry.ts';
import { has, landmarksIn, only, type Task } from '../meaning/phrases.ts';
import { candidatesFor, type Mind, missingFor, occupantOf, type Question } from './knowledge.ts';

export function questionAbout(task: Task, mind: Mind): Question {
  const { piece, phrases } = task;
  const missing = missingFor(task, mind);
  if (missing) return { text: ask.waitingFor(missing, piece), piece: missing };
  const { cells } = candidatesFor(task, mind);
  const free = cells.filter((cell) => !occupantOf(cell, piece, mind.grid));
  const [first] = cells;
  const [landmark, ...otherLandmarks] = new Set(landmarksIn(phrases));
  const origin = mind.grid[landmark ?? piece];
  if (!first && !origin && !has(phrases, 'region', 'side'))
    return { text: ask.fromWhere(piece), piece, unfinished: task };
  const occupant = first && cells.length === 1 && occupantOf(first, piece, mind.grid);
  if (occupant) return { text: ask.taken(piece, occupant), piece, offer: { [piece]: first } };
  if (free.length === 0) return { text: ask.nothingFits(piece), piece };
  const isRay =
    origin &&
    otherLandmarks.length === 0 &&
    has(phrases, 'step') &&
    only('step', phrases).every(({ count }) => count === null);
  const nearest = free.filter(
    (cell) => origin && stepsBetween(origin, cell) === new Set(only('step', phrases).map(({ axis }) => axis)).size,
  );
  const [offer] = isRay && nearest.length === 1 ? nearest : [];
  if (offer) return { text: ask.howFar(piece, landmark), piece, offer: { [piece]: offer } };
  const isAround =
    landmark && origin && free.length > 2 && new Set(free.map((cell) => stepsBetween(origin, cell))).size === 1;
  if (isAround) return { text: ask.whichWay(piece, landmark), piece };
  return { text: ask.whichOf(piece, free), piece, countFrom: edgeAt({ axis: varies(0, free) ? 0 : 1, sign: -1 }) };
}
