import fc from 'fast-check';
import { range } from '../../../base/lists.ts';
import { seeded } from '../../../base/random.ts';
import { playOut } from '../../../engine/playout.ts';
import { blueprints } from '../game.ts';
import { diceOf, parseBuilding } from '../rules/building.ts';
import { cardWith, positionOf, SPACES } from '../rules/card.ts';
import { checkPlayable, optionsSchema } from '../rules/options.ts';
import { moverOf, type State } from '../rules/rules.ts';
import { PRIZES } from '../rules/scoring.ts';
import { view } from '../rules/view.ts';

const EMPTY = '. . . / . . .';

/** `W2` as a die. */
export const die = (text) => parseBuilding(`${text} . . / . . .`)[0][0];

/** `210/120 W2 . . / . . .` as a site, or a card alone as an empty one. */
export const site = (text) => ({ card: text.slice(0, 7), building: parseBuilding(text.slice(8) || EMPTY) });

export const build = (text, space) => ({
  type: 'build',
  ...die(text),
  space: space === null ? null : positionOf(space),
});

export const discard = (text) => ({ type: 'discard', ...die(text) });

/** A round in progress that seat 0 started, with glass and then wood in demand. */
export function position({ sites: written, pool: offered, options = {}, reveals = [], ...round }): State {
  const sites = written.map(site);
  const pool = offered.split(' ').map(die);
  const takes = sites.flatMap(({ building }, seat) => diceOf(building).map((die) => ({ seat, die, use: 'built' })));
  const bag = { glass: 7, wood: 7, stone: 8, recycled: 8 };
  for (const { material } of [...pool, ...takes.map((take) => take.die)]) bag[material]--;
  const usual = { starter: 0, demand: ['glass', 'wood'], turn: takes.length, owesDiscard: false };
  return {
    players: sites.length,
    options: optionsSchema.parse(options),
    reveals,
    round: { ...usual, bag, sites, pool, takes, ...round },
  };
}

/** The different moves that a bot makes here, over many seeds. */
export function choices(state, bot) {
  const moves = range(40).map((seed) => JSON.stringify(bot(view(state, moverOf(state)), seeded(seed))));
  return new Set([...new Set(moves)].map((move) => JSON.parse(move)));
}

/** Every state of a game between players who make any legal move. */
export const randomGame = (lineup) => statesOf(lineup, blueprints.randomMove);

export function statesOf({ players, options, seed }, choose): State[] {
  const bots = Array(players).fill((seen, _, random) => choose(seen, random));
  const states = [blueprints.start(players, options)];
  for (const event of playOut(blueprints, { options, bots, seed }).events) {
    states.push(blueprints.apply(states.at(-1), event));
  }
  return states;
}

const anyCard = (size) =>
  fc
    .array(fc.integer({ min: 0, max: 5 }), { minLength: size, maxLength: size })
    .map((dice) => SPACES.map((space) => dice.filter((other) => other === space).length))
    .filter((heights) => Math.max(...heights) <= 3)
    .map(cardWith);

const anyPoints = fc.oneof(fc.nat(9), fc.nat(99));
const anyTable = (minLength, maxLength = minLength) => fc.array(anyPoints, { minLength, maxLength });

const anyOptions = (buildingSize) =>
  fc
    .record(
      {
        deck: fc.array(anyCard(buildingSize), { minLength: 24, maxLength: 30 }),
        rounds: fc.integer({ min: 1, max: 6 }),
        poolSize: fc.integer({ min: 2, max: 12 }),
        bag: fc.array(fc.nat(15), { minLength: 4, maxLength: 4 }),
        bonus: anyPoints,
        prizeValue: anyPoints,
        ...Object.fromEntries(PRIZES.map((prize) => [`${prize}Value`, anyPoints])),
        glassPoints: anyTable(6),
        woodPoints: anyPoints,
        stonePoints: anyTable(4),
        recycledPoints: anyTable(6, 8),
      },
      { requiredKeys: [] },
    )
    .map((options) => optionsSchema.parse({ ...options, buildingSize }));

function isPlayable({ players, options }) {
  try {
    checkPlayable(options, players);
    return true;
  } catch {
    return false;
  }
}

/** Any player count, seed and options that can be played. */
export const anyLineup = fc
  .record({
    players: fc.integer({ min: 2, max: 4 }),
    seed: fc.nat(),
    options: fc.integer({ min: 4, max: 8 }).chain(anyOptions),
  })
  .filter(isPlayable);
