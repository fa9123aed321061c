import { describe, expect, test } from 'vitest';
import { range } from '../../../base/lists.ts';
import { cellsOf } from '../../../print/geometry.ts';
import { cutsOn, holds, overlap, printed, titled } from '../../../print/testing/read.ts';
import { RESOURCES, TRIBES } from '../rules/pieces.ts';
import { kit } from './kit.ts';
import { netOf } from './net.ts';
import { sizesOf } from './sizes.ts';

const CARD_THICKNESS = 0.3;

const WHOLE_SUPPLY = 6 * 30;

const laidFlat = ({ width, height }, side) => Math.floor(width / side) * Math.floor(height / side);

/** The smallest outline round each name: the space that it labels. */
function spacesOn(page, names) {
  return names.map((name) => {
    const label = page.texts.find(({ text }) => text.toLowerCase() === name);
    const [space] = page.paths
      .filter((path) => path.height > 30 && holds(path, label))
      .sort((a, b) => a.width - b.width);
    const nameBand = 2 * (label.y + label.height / 2 - space.y);
    return { ...space, underName: { width: space.width, height: space.height - nameBand } };
  });
}

describe.each([false, true])('large: %s', async (large) => {
  const pages = await printed(kit, { large });
  const { cube, meeple, box } = sizesOf({ large });
  const boards = titled(pages, 'Board');

  test('there are 30 counters of each resource, each with its emblem', () => {
    const counts = titled(pages, 'Cube counters').flatMap((page) =>
      cutsOn(page).map((block) => {
        const counters = cellsOf(block, Math.round(block.width / cube), Math.round(block.height / cube));
        return counters.filter((counter) => page.paths.some((path) => holds(counter, path))).length;
      }),
    );
    expect(counts).toEqual(RESOURCES.map(() => 30));
  });

  test('each player has five numbered meeples', () => {
    const numbers = boards.map(({ texts }) => texts.filter(({ text }) => text.length === 1).map(({ text }) => text));
    expect(numbers.map((own) => own.join(''))).toEqual(['11111', '22222', '33333', '44444']);
    expect(cutsOn(boards[0])[1].height).toBeCloseTo(meeple);
  });

  test('a board has 11 spaces: a box stands on each tribe, and all five meeples lie flat on any resource', () => {
    const [tribes, resources] = [spacesOn(boards[0], TRIBES), spacesOn(boards[0], RESOURCES)];
    const spaces = [...tribes, ...resources];
    expect(spaces.filter((a) => spaces.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(tribes.map((space) => laidFlat(space, box.side + 1))).toEqual([1, 1, 1, 1, 1]);
    for (const { underName } of resources) expect(laidFlat(underName, meeple)).toBeGreaterThanOrEqual(5);
  });

  test('the highest roll lies flat on any space of the resource mat', () => {
    for (const { underName } of spacesOn(titled(pages, 'Resource mat')[0], RESOURCES)) {
      expect(laidFlat(underName, cube)).toBeGreaterThanOrEqual(12);
    }
  });

  test('a screen goes round its board, and its wings meet its front at full height', () => {
    const [board] = cutsOn(boards[0]);
    const front = titled(pages, 'Screen ·')[0].paths.find(({ mark }) => mark === 'fold');
    const wings = cutsOn(titled(pages, 'Screen wings')[0]);
    expect(front.width).toBeGreaterThan(board.width + 10);
    expect(wings.map(({ height }) => height)).toEqual([expect.closeTo(front.height), expect.closeTo(front.height)]);
    expect(wings[0].width).toBeGreaterThan(board.height * 0.7);
  });

  test('each player has a box for each tribe', () => {
    const labels = titled(pages, 'Tribute boxes').flatMap((page) =>
      cutsOn(page).map((net) =>
        page.texts
          .filter((line) => holds(net, line) && line.text !== 'Glue')
          .map(({ text }) => text.toLowerCase())
          .join(', '),
      ),
    );
    expect(labels).toEqual(range(4).flatMap((seat) => TRIBES.map((tribe) => `${tribe}, player ${seat + 1}`)));
  });

  test('a net folds into a closed box, with its tabs inside the walls', () => {
    const { faces, tabs } = netOf(box);
    const { front, base, back, lid, left, right } = faces;
    const isBelow = (a, b) => a.y === b.y + b.height && a.x === b.x && a.width === b.width;
    const isRightOf = (a, b) => a.x === b.x + b.width && a.y === b.y && a.height === b.height;
    const hinges = [
      isBelow(base, front),
      isBelow(back, base),
      isBelow(lid, back),
      isRightOf(base, left),
      isRightOf(right, base),
    ];
    expect(hinges).not.toContain(false);
    expect(new Set([front.height, back.height, left.width, right.width]).size).toBe(1);
    expect(lid.height).toBe(base.height);
    for (const tab of tabs) {
      expect([left, right].some((wall) => isBelow(tab, wall) || isBelow(wall, tab))).toBe(true);
      expect(2 * tab.height).toBeLessThanOrEqual(front.width);
    }
  });

  test('a counter lies flat in a box, and a box has the volume for the whole supply', () => {
    expect(cube + 4).toBeLessThan(box.side);
    expect(WHOLE_SUPPLY * cube ** 2 * CARD_THICKNESS).toBeLessThan(box.side ** 2 * box.height);
  });
});

test('two players get two sets', async () => {
  const pages = await printed(kit, { players: '2' });
  const sets = [titled(pages, 'Board'), titled(pages, 'Screen'), titled(pages, 'Tribute boxes').flatMap(cutsOn)];
  expect(sets.map(({ length }) => length)).toEqual([2, 4, 10]);
});
