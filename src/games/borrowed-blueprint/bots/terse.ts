/** A director who saves words. It tries each clue on a builder of its own, and drops every word that can be spared. */

import { at, isSame } from '#base';
import type { BotLevel, Seat } from '#engine';
import { type Card, differing, occupantOf, type Piece } from '../cards/grid.ts';
import { landmarksOf } from '../language/meaning/places.ts';
import { referee } from '../language/referee/referee.ts';
import { type Setting, settingOf, tongueOf } from '../language/setting.ts';
import { placesFor } from '../language/speech/phrasing.ts';
import { wordCount } from '../language/words/word-count.ts';
import type { Move } from '../rules/events.ts';
import { builderOf } from '../rules/teams.ts';
import type { OwnBench, View } from '../rules/view.ts';
import { build } from './builder.ts';
import { BOTS } from './levels.ts';

/** For each piece, how many of its shortest clues are cut down. */
const CLUES_TRIED = 3;

const usual = at(BOTS, BOTS.length - 1);

interface Crew {
  readonly director: Seat;
  readonly builder: Seat;
}

const shortestFirst = (clues: readonly string[]) => clues.toSorted((one, other) => wordCount(one) - wordCount(other));

function cutDown(clue: string, isFollowed: (clue: string) => boolean): string {
  const words = clue.split(' ');
  const shorter = words.map((_, index) => words.toSpliced(index, 1).join(' ')).findLast(isFollowed);
  return shorter ? cutDown(shorter, isFollowed) : clue;
}

function cluesFor(piece: Piece, { cells }: Card, { grid, acts }: OwnBench, crew: Crew, setting: Setting): string[] {
  const cell = cells[piece];
  if (occupantOf(cell, piece, grid)) return [];
  const isFollowed = (text: string) => {
    const told = { grid, acts: [...acts, { by: crew.director, type: 'say', text } as const] };
    const isObeyed = isSame(build(told, crew.builder, crew.director, setting), { type: 'move', piece, cell });
    return isObeyed && referee(text, { ...setting, strict: true }).offence === null;
  };
  return shortestFirst(placesFor(cell, landmarksOf(cells, grid), 'fancy', setting))
    .slice(0, CLUES_TRIED)
    .map((place) => `${piece} ${place.replace(/[,:]/g, '')}`)
    .filter(isFollowed)
    .map((clue) => cutDown(clue, isFollowed));
}

/** Whatever is not a plain next clue, it leaves to the usual bot. */
export const terse: BotLevel<View, Move> = {
  ...usual,
  level: 'terse',
  isBaseline: true,
  play(view, budget, random) {
    const { stage, mine, seat, teams, round, options } = view;
    const decision = usual.play(view, budget, random);
    if (stage !== 'build' || !mine?.card || seat === null || decision?.type !== 'say') return decision;
    const { card, grid, team } = mine;
    const crew = { director: seat, builder: builderOf(at(teams, team), round) };
    const left = differing(grid, card.cells);
    if (left.length === 0) return { type: 'say', text: tongueOf(options).voice.director.done };
    const [text] = shortestFirst(left.flatMap((piece) => cluesFor(piece, card, mine, crew, settingOf(options))));
    return text ? { type: 'say', text } : decision;
  },
};
