/** Each resource's colours, and the emblem that tells it apart without them, in a box from (-12, 0) to (12, 24). */
import type { Resource } from '../rules/pieces.ts';
import { dot, INK, mirrored } from './layers.ts';

export interface Emblem {
  readonly path: string;
  /** The cube's colour, then its lit and its shaded face. */
  readonly colour: string;
  readonly lit: string;
  readonly shaded: string;
  /** The emblem's colour on that cube. */
  readonly mark: string;
}

const PALE = '#fff7e3';

const grain = (y: number) => `M1 ${y + 6}Q1 ${y} 8 ${y}Q8 ${y + 6} 1 ${y + 6}Z`;
const ingot = (x: number, y: number) => `M${x - 3.5} ${y}h7l2 7h-11z`;
const grapes = [dot(-6, 9.5, 3), dot(0, 9.5, 3), dot(6, 9.5, 3), dot(-3, 15, 3), dot(3, 15, 3), dot(0, 20.5, 3)];

export const EMBLEMS: Readonly<Record<Resource, Emblem>> = {
  wheat: {
    path: mirrored(`M0 0Q5 5 0 9M0 10L0.8 10L0.8 24L0 24${grain(5)}${grain(10.5)}${grain(16)}`),
    colour: '#96592a',
    lit: '#bf8248',
    shaded: '#6b3d1a',
    mark: PALE,
  },
  gold: {
    path: ingot(0, 4) + ingot(-6, 12.5) + ingot(6, 12.5),
    colour: '#f2c029',
    lit: '#ffe27a',
    shaded: '#c48f12',
    mark: INK,
  },
  weapons: {
    path: 'M11 1l-1 6-10 9.5 3 3-1.8 1.8-4-3-4 4 .3 1.2-2 .5-2.5-2.5.5-2 1.2.3 4-4-3-4 1.8-1.8 3 3L6 2z',
    colour: '#666f7a',
    lit: '#939da8',
    shaded: '#464d57',
    mark: PALE,
  },
  cloth: {
    path: mirrored('M0 6Q3 5.5 4 2L8 3.5L12 10L8 12L6 9.5L5.5 13.5L0 13.5M0 15L5.5 15L8 22L0 22'),
    colour: '#f6f2e8',
    lit: '#ffffff',
    shaded: '#cfc7b4',
    mark: INK,
  },
  wine: {
    path: `M-1 6V1h1.6v2.5Q3-.5 8 1.5Q5.5 6 .6 5v1z${grapes.join('')}`,
    colour: '#763591',
    lit: '#a262bd',
    shaded: '#522167',
    mark: PALE,
  },
  oil: {
    path: mirrored(
      'M0 1L4.5 1L4.5 3L3 3.5Q11 2 9.5 8L7.5 11.5Q8 17 2.5 21L4 23.5L0 23.5M3 5.2Q2.5 7.5 6.3 9.5L7.8 7.3Q8.3 4.2 3 5.2Z',
    ),
    colour: '#4a7f2c',
    lit: '#76ab4f',
    shaded: '#30591b',
    mark: PALE,
  },
};
