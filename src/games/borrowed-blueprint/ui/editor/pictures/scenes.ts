/** Scenes to put behind a grid. They are pale and plain, so that pieces stand out, and have a few things to steer by. */

import type { Size } from '../../../cards/grid.ts';
import { svgAddress } from './draw.ts';

const cloud = (x: number, y: number) =>
  `<path d="M${x} ${y}a5 5 0 0 1 1-10 7 7 0 0 1 13-2 6 6 0 0 1 3 12Z" fill="#fff"/>`;
const wave = (x: number, y: number) =>
  `<path d="M${x} ${y}q3 3 6 0q3 3 6 0" fill="none" stroke="#fff" stroke-linecap="round"/>`;
const tuft = (x: number, y: number) =>
  `<path d="M${x} ${y}l-2-3m2 3v-4m0 4l2-3" stroke="#7dbb68" stroke-width=".8" stroke-linecap="round"/>`;

/** Each is 120 square, and is stretched to its grid, so that the sea stays on the same rows. */
const BODIES = {
  seaside: `<path d="M0 0h120v31H0Z" fill="#dcf1fb"/>${cloud(16, 19)}${cloud(66, 24)}
    <path d="M0 30h120v64H0Z" fill="#8fd0ea"/>${[wave(8, 43), wave(52, 50), wave(98, 41), wave(28, 70), wave(80, 73)].join('')}
    <path d="M0 88q15-5 30 0t30 0 30 0 30 0v32H0Z" fill="#fff"/><path d="M0 91q15-5 30 0t30 0 30 0 30 0v29H0Z" fill="#f7e2ad"/>
    <path d="M14 108h.1M37 113h.1M58 102h.1M83 112h.1M106 104h.1" stroke="#dcbd78" stroke-width="1.6" stroke-linecap="round"/>`,
  park: `<path d="M0 0h120v120H0Z" fill="#c6e8ad"/>${[tuft(12, 14), tuft(44, 24), tuft(20, 44), tuft(104, 84), tuft(70, 108), tuft(108, 112)].join('')}
    <path d="M-4 100Q40 92 58 64T124 50" fill="none" stroke="#f4e6c2" stroke-width="13"/>
    <path d="M86 8q14-7 26 1t-1 21q-11 6-23 0T86 8Z" fill="#9ad5ec" stroke="#e9f7dc" stroke-width="2"/>${wave(92, 18)}`,
  room: `<path d="M0 0h120v62H0Z" fill="#fbe9d4"/><path d="M0 60h120v60H0Z" fill="#e9cba0"/>
    <path d="M0 75h120M0 90h120M0 105h120" stroke="#d9b683" stroke-width=".6"/><path d="M0 58.5h120" stroke="#fff" stroke-width="3"/>
    <path d="M14 10h32v30H14ZM30 10v30M14 25h32" fill="#cfeaf8" stroke="#fff" stroke-width="2.5"/>
    <path d="M92 12h22v48H92Z" fill="#b9d8c2" stroke="#fff" stroke-width="2"/><circle cx="96" cy="38" r="1.5" fill="#8a7350"/>
    <ellipse cx="60" cy="92" rx="33" ry="17" fill="#f3b9b0" stroke="#fff3e6" stroke-width="2"/>`,
};

export type Scene = keyof typeof BODIES;
export const SCENES = Object.keys(BODIES) as Scene[];

export function sceneAddress(scene: Scene, { columns, rows }: Pick<Size, 'columns' | 'rows'>): string {
  return svgAddress(`<g transform="scale(${columns} ${rows})">${BODIES[scene]}</g>`, 120 * columns, 120 * rows);
}
