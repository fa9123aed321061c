/** Ready-made packs, from the youngest pupils up. Each card is laid out to call for some of its pack's phrases. */

import { at, inWords, type Message, tabulate } from '#base';
import { PACK_FORMAT } from '#engine';
import type { Starter } from '#ui';
import { type Cell, LETTERS } from '../../cards/grid.ts';
import { message as cardMessage } from '../../cards/messages/index.ts';
import type { BlueprintPack } from '../../cards/pack.ts';
import { listing } from '../../listing.ts';
import { message, say } from './messages/index.ts';
import { pictureOfDrawing, SIDES } from './pictures/draw.ts';
import type { Group } from './pictures/icon-search.ts';
import { iconAddress } from './pictures/icons.ts';
import { type Scene, sceneAddress } from './pictures/scenes.ts';

interface Recipe {
  readonly id: 'pets' | 'market' | 'seaside' | 'town';
  readonly columns: number;
  readonly rows: number;
  readonly pieces: readonly (readonly [name: string, group: Group, icon: string])[];
  readonly scene?: Scene;
  /** The cells are in the pieces' order. */
  readonly cards: readonly (readonly [name: Message, cells: readonly Cell[]])[];
  readonly phrases: readonly string[];
}

export const RECIPES: readonly Recipe[] = [
  {
    id: 'pets',
    columns: 3,
    rows: 3,
    pieces: [
      ['cat', 'nature', 'cat-face'],
      ['dog', 'nature', 'dog-face'],
      ['fish', 'nature', 'tropical-fish'],
    ],
    cards: [
      [cardMessage('starterCard.line'), ['A2', 'B2', 'C2']],
      [cardMessage('starterCard.tower'), ['B1', 'B3', 'B2']],
      [cardMessage('starterCard.hiding'), ['A1', 'C3', 'C1']],
      [cardMessage('starterCard.nap'), ['B3', 'A3', 'B1']],
      [cardMessage('starterCard.friends'), ['B2', 'C2', 'B1']],
      [cardMessage('starterCard.stairs'), ['C3', 'A1', 'B2']],
    ],
    phrases: [
      'at the top',
      'at the bottom',
      'in the middle',
      'in the corner',
      'on the left',
      'on the right',
      'next to',
      'above',
      'under',
    ],
  },
  {
    id: 'market',
    columns: 4,
    rows: 4,
    pieces: [
      ['apple', 'food', 'red-apple'],
      ['banana', 'food', 'banana'],
      ['carrot', 'food', 'carrot'],
      ['bread', 'food', 'bread'],
      ['cheese', 'food', 'cheese-wedge'],
    ],
    cards: [
      [cardMessage('starterCard.shelf'), ['A1', 'B1', 'C1', 'D1', 'D2']],
      [cardMessage('starterCard.soldOut'), ['D1', 'A4', 'A1', 'D4', 'C4']],
      [cardMessage('starterCard.sandwich'), ['D1', 'D2', 'A4', 'A2', 'A3']],
      [cardMessage('starterCard.baskets'), ['A1', 'B1', 'A2', 'D4', 'D3']],
      [cardMessage('starterCard.apple'), ['B3', 'B2', 'A3', 'C3', 'B4']],
      [cardMessage('starterCard.gap'), ['A4', 'C4', 'A2', 'C2', 'D1']],
      [cardMessage('starterCard.dropped'), ['D4', 'C3', 'B2', 'B1', 'A3']],
      [cardMessage('starterCard.closing'), ['C1', 'D3', 'D2', 'B4', 'A4']],
    ],
    phrases: [
      'in the top left corner',
      'in the bottom right corner',
      'to the left of',
      'to the right of',
      'above',
      'below',
      'between',
      'next to',
      'Where is the …?',
      'Please say that again.',
    ],
  },
  {
    id: 'seaside',
    columns: 5,
    rows: 4,
    pieces: [
      ['sun', 'places', 'sun'],
      ['kite', 'play', 'kite'],
      ['boat', 'places', 'sailboat'],
      ['whale', 'nature', 'spouting-whale'],
      ['crab', 'nature', 'crab'],
      ['shell', 'nature', 'spiral-shell'],
    ],
    scene: 'seaside',
    cards: [
      [cardMessage('starterCard.sunrise'), ['A1', 'B1', 'A2', 'E3', 'E4', 'D4']],
      [cardMessage('starterCard.noon'), ['C1', 'E1', 'C2', 'C3', 'A4', 'E4']],
      [cardMessage('starterCard.whale'), ['E1', 'A1', 'B2', 'D2', 'B4', 'D4']],
      [cardMessage('starterCard.wind'), ['B1', 'D1', 'E2', 'A3', 'C4', 'B4']],
      [cardMessage('starterCard.swim'), ['D1', 'C1', 'A2', 'C2', 'B3', 'A4']],
      [cardMessage('starterCard.tide'), ['A1', 'E1', 'C4', 'D2', 'B4', 'D4']],
      [cardMessage('starterCard.kite'), ['E1', 'B3', 'A2', 'C2', 'D4', 'E3']],
      [cardMessage('starterCard.dream'), ['C4', 'A4', 'D1', 'B1', 'C2', 'E3']],
    ],
    phrases: [
      'directly above',
      'directly below',
      'two squares to the left of',
      'halfway between',
      'diagonally',
      'in the same row as',
      'in the same column as',
      'on the far right',
      'at the edge',
      'Do you mean …?',
    ],
  },
  {
    id: 'town',
    columns: 6,
    rows: 6,
    pieces: [
      ['school', 'places', 'school'],
      ['hospital', 'places', 'hospital'],
      ['station', 'places', 'station'],
      ['castle', 'places', 'castle'],
      ['shop', 'places', 'convenience-store'],
      ['house', 'places', 'house-with-garden'],
      ['fountain', 'places', 'fountain'],
      ['stadium', 'places', 'stadium'],
    ],
    cards: [
      [cardMessage('starterCard.street'), ['B3', 'E3', 'A3', 'F3', 'C3', 'C4', 'D3', 'E4']],
      [cardMessage('starterCard.square'), ['C2', 'D4', 'F6', 'B3', 'D3', 'B4', 'C3', 'A6']],
      [cardMessage('starterCard.crossroads'), ['D1', 'A3', 'D6', 'F3', 'C3', 'D2', 'D3', 'D5']],
      [cardMessage('starterCard.villages'), ['A1', 'F5', 'E6', 'B2', 'A2', 'F6', 'B1', 'D4']],
      [cardMessage('starterCard.ring'), ['C1', 'F2', 'F5', 'A2', 'D6', 'A5', 'D3', 'B6']],
      [cardMessage('starterCard.hill'), ['C4', 'B5', 'A6', 'F1', 'D3', 'D5', 'E2', 'B2']],
      [cardMessage('starterCard.newTown'), ['B2', 'E2', 'B5', 'E5', 'C2', 'E3', 'C4', 'F6']],
      [cardMessage('starterCard.home'), ['A1', 'D2', 'F3', 'B3', 'E5', 'A6', 'C5', 'F1']],
    ],
    phrases: [
      'north of',
      'south of',
      'east of',
      'west of',
      'in the north-east corner',
      'on the other side of',
      'halfway between',
      'three squares away from',
      'diagonally',
      'How far is it from …?',
      'Let me check: …',
    ],
  },
];

export function withoutPictures({ id, columns, rows, pieces, cards, phrases }: Recipe): BlueprintPack {
  const letters = LETTERS.slice(0, pieces.length);
  return {
    format: PACK_FORMAT,
    game: listing.id,
    name: say(`starter.${id}.title`),
    columns,
    rows,
    pieces: pieces.map(([name]) => ({ name })),
    cards: cards.map(([name, cells]) => ({
      name: inWords(name),
      cells: tabulate(letters, (piece) => at(cells, letters.indexOf(piece))),
    })),
    phrases,
  };
}

async function open(recipe: Recipe): Promise<BlueprintPack> {
  const pieces = await Promise.all(
    recipe.pieces.map(async ([name, group, icon]) => ({
      name,
      picture: await pictureOfDrawing(await iconAddress(group, icon), SIDES.piece),
    })),
  );
  const scene = recipe.scene && (await pictureOfDrawing(sceneAddress(recipe.scene, recipe), SIDES.scene));
  return { ...withoutPictures(recipe), pieces, ...(scene && { scene }) };
}

export const starters: readonly Starter<BlueprintPack>[] = RECIPES.map((recipe) => ({
  id: recipe.id,
  title: message(`starter.${recipe.id}.title`),
  summary: message(`starter.${recipe.id}.summary`),
  open: () => open(recipe),
}));
