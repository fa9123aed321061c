/**
 * Blueprints with its usual options, written for boardgame.io as its documentation teaches: moves change `G` through
 * Immer, dice come from its random plugin, and `playerView` keeps the screens up. Scoring is the product's own code, so
 * that the benchmarks compare the frameworks and not two ways of adding up.
 */
import { createRequire } from 'node:module';
import type { Ctx, FnContext, Game } from 'boardgame.io';
import { at, range } from '../../src/base/lists.ts';
import { leaders, type Reveal, revealRound } from '../../src/games/blueprints/rules/awards.ts';
import { legalSpaces } from '../../src/games/blueprints/rules/building.ts';
import { type Card, DICE_IN_A_BUILDING, SPACES, type Space } from '../../src/games/blueprints/rules/card.ts';
import { DECK } from '../../src/games/blueprints/rules/deck.ts';
import { DICE_OF_EACH_MATERIAL, type Die, MATERIALS, type Material } from '../../src/games/blueprints/rules/dice.ts';
import { poolSize, USUAL_OPTIONS } from '../../src/games/blueprints/rules/options.ts';
import type { Take } from '../../src/games/blueprints/rules/rules.ts';

// Its subpaths are folders, which only `require` can load.
const { INVALID_MOVE }: typeof import('boardgame.io/dist/types/packages/core.js') = createRequire(import.meta.url)(
  'boardgame.io/core',
);

export interface PeerState {
  /** The shuffled deck and bag, which no player is sent. */
  secret?: { deck: Card[]; bag: Material[] };
  /** By seat; `null` behind someone else's screen. */
  sites: ({ card: Card; building: Die[][] } | null)[];
  starter: number;
  turn: number;
  owesDiscard: boolean;
  demand: Material[];
  pool: Die[];
  takes: Take[];
  reveals: Reveal[];
}

type Dice = FnContext['random'];

export const peerBlueprints: Game<PeerState> = {
  name: 'blueprints',
  minPlayers: 2,
  maxPlayers: 4,
  // A move shows a die to everyone, so it can't be taken back. This also spares a copy of the state at each move.
  disableUndo: true,

  setup: ({ ctx, random }) => ({
    ...freshRound(random.Shuffle([...DECK]), random.Die(ctx.numPlayers) - 1, ctx.numPlayers, random),
    reveals: [],
  }),

  turn: { order: { first: moverOf, next: moverOf } },

  moves: {
    build: {
      client: false,
      redact: true,
      move(context, slot: number, space: Space | null) {
        const { G, ctx } = context;
        const [site, die] = [G.sites[ctx.playOrderPos], G.pool[slot]];
        if (!site || !die || G.owesDiscard) return INVALID_MOVE;
        if (space === null) {
          if (G.pool.some((other) => legalSpaces(site, other).length > 0)) return INVALID_MOVE;
        } else if (legalSpaces(site, die).includes(space)) at(site.building, space).push(die);
        else return INVALID_MOVE;
        G.pool.splice(slot, 1);
        G.takes.push({ seat: ctx.playOrderPos, die, use: space === null ? 'set-aside' : 'built' });
        if (ctx.numPlayers === 2 && !isLastTurn(G, ctx)) G.owesDiscard = true;
        else endTurn(context);
      },
    },
    discard: {
      client: false,
      move(context, slot: number) {
        const { G, ctx } = context;
        const die = G.pool[slot];
        if (!die || !G.owesDiscard) return INVALID_MOVE;
        G.pool.splice(slot, 1);
        G.takes.push({ seat: ctx.playOrderPos, die, use: 'discarded' });
        G.owesDiscard = false;
        endTurn(context);
      },
    },
  },

  endIf: ({ G, ctx }) =>
    G.reveals.length === USUAL_OPTIONS.rounds
      ? { winners: leaders(G.reveals, ctx.numPlayers, USUAL_OPTIONS) }
      : undefined,

  playerView: ({ G: { secret: _, sites, ...open }, playerID }) => ({
    ...open,
    sites: sites.map((site, seat) => (String(seat) === playerID ? site : null)),
  }),

  ai: { enumerate: peerMoves },
};

/** The current player's legal moves, from the whole state or from their view of it. */
export function peerMoves({ sites, pool, owesDiscard }: PeerState, { playOrderPos }: Ctx) {
  const site = sites[playOrderPos];
  if (!site) return [];
  const moves: { move: string; args: (number | null)[] }[] = [];
  if (owesDiscard) return pool.map((_, slot) => ({ move: 'discard', args: [slot] }));
  pool.forEach((die, slot) => {
    for (const space of legalSpaces(site, die)) moves.push({ move: 'build', args: [slot, space] });
  });
  return moves.length > 0 ? moves : pool.map((_, slot) => ({ move: 'build', args: [slot, null] }));
}

function moverOf({ G, ctx }: FnContext<PeerState>): number {
  return (G.starter + G.turn) % ctx.numPlayers;
}

function isLastTurn({ turn }: PeerState, { numPlayers }: Ctx): boolean {
  return turn === numPlayers * DICE_IN_A_BUILDING - 1;
}

function freshRound(deck: readonly Card[], starter: number, players: number, random: Dice): Omit<PeerState, 'reveals'> {
  const demand = random.Shuffle([...MATERIALS]).slice(0, 2);
  const bag = random.Shuffle(
    MATERIALS.flatMap((material) =>
      range(DICE_OF_EACH_MATERIAL - Number(demand.includes(material))).map(() => material),
    ),
  );
  const pool = draw(bag, poolSize(USUAL_OPTIONS, players), random);
  const sites = deck.slice(0, players).map((card) => ({ card, building: SPACES.map(() => []) }));
  return {
    secret: { deck: deck.slice(players), bag },
    sites,
    starter,
    turn: 0,
    owesDiscard: false,
    demand,
    pool,
    takes: [],
  };
}

function draw(bag: Material[], count: number, random: Dice): Die[] {
  return bag.splice(-count).map((material) => ({ material, value: random.D6() }));
}

function endTurn({ G, ctx, events, random }: FnContext<PeerState>): void {
  const { deck = [], bag = [] } = G.secret ?? {};
  if (isLastTurn(G, ctx)) {
    const sites = G.sites.filter((site) => site !== null);
    const reveal = revealRound(sites, G.demand, G.starter, USUAL_OPTIONS);
    G.reveals.push(reveal);
    if (G.reveals.length === USUAL_OPTIONS.rounds) return;
    Object.assign(G, freshRound(deck, at(reveal.ranking, ctx.numPlayers - 1), ctx.numPlayers, random));
  } else {
    G.turn++;
    G.pool.push(...draw(bag, poolSize(USUAL_OPTIONS, ctx.numPlayers) - G.pool.length, random));
  }
  events.endTurn();
}
