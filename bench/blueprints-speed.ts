/**
 * Random games of Blueprints a second, on our public rules, on our search state and on boardgame.io:
 *
 *   NODE_ENV=production npx tsx bench/blueprints-speed.ts
 *
 * The three take turns in short heats, timed in CPU time, so that a busy machine slows all alike.
 */
import { createRequire } from 'node:module';
import { at, range } from '../src/base/lists.ts';
import { pick, seeded } from '../src/base/random.ts';
import { findBot } from '../src/engine/bot.ts';
import { playOut } from '../src/engine/playout.ts';
import { ASIDE, DISCARD, type PackedMove, packedMove } from '../src/games/blueprints/bots/search/bits.ts';
import { placeAmong } from '../src/games/blueprints/bots/search/honours.ts';
import { PackedRound } from '../src/games/blueprints/bots/search/packed-round.ts';
import { PackedSite } from '../src/games/blueprints/bots/search/packed-site.ts';
import { blueprints } from '../src/games/blueprints/game.ts';
import { DECK } from '../src/games/blueprints/rules/deck.ts';
import { USUAL_OPTIONS } from '../src/games/blueprints/rules/options.ts';
import { type Estimate, mean } from '../src/lab/stats/statistics.ts';
import { peerBlueprints, peerMoves } from './peer/blueprints.ts';
import { cpuSeconds } from './strength.ts';

if (process.env.NODE_ENV !== 'production') throw new Error('Set NODE_ENV=production: boardgame.io is slower without.');

const peer: typeof import('boardgame.io/dist/types/packages/internal.js') = createRequire(import.meta.url)(
  'boardgame.io/internal',
);

const HEATS = 10;
const HEAT_SECONDS = 0.5;

/** Plays one whole game, and gives the first winner's seat. */
type Play = () => number;

/** Straight through its reducer, as its own bots play: no client, no store, no log and no views. */
function onPeer(players: number): Play {
  const game = peer.ProcessGameConfig(peerBlueprints);
  const reduce = peer.CreateGameReducer({ game });
  const random = seeded('peer');
  return () => {
    let state = peer.InitializeGame({ game, numPlayers: players });
    while (!state.ctx.gameover) {
      const { move, args } = pick(peerMoves(state.G, state.ctx), random);
      const payload = { type: move, args, playerID: state.ctx.currentPlayer, credentials: '' };
      state = reduce(state, { type: 'MAKE_MOVE', payload });
    }
    return state.ctx.gameover.winners[0];
  };
}

/** As `simulate` plays: every event is checked and recorded, and every move is chosen from a view. */
function onRules(players: number): Play {
  const bots = range(players).map(() => findBot(blueprints, 'random').play);
  let seed = 0;
  return () => {
    const { state } = playOut(blueprints, { options: USUAL_OPTIONS, bots, seed: seed++ });
    return at(blueprints.result(state as Parameters<typeof blueprints.result>[0]).winners, 0);
  };
}

function onSearchState(players: number): Play {
  const round = new PackedRound(players, USUAL_OPTIONS);
  const deck = DECK.map(PackedSite.dealt);
  const standings = range(players);
  return () => {
    standings.fill(0);
    let starter = round.dice.int(players);
    for (let undealt = deck.length; undealt > deck.length - players * USUAL_OPTIONS.rounds; ) {
      round.open(starter);
      for (let seat = 0; seat < players; seat++) {
        const index = round.dice.int(undealt--);
        const card = deck[index] as PackedSite;
        deck[index] = deck[undealt] as PackedSite;
        deck[undealt] = card;
        round.site(seat).copy(card);
      }
      const won = round.finish(anyMove);
      const honours = round.honours();
      for (let seat = 0; seat < players; seat++) {
        standings[seat] = (standings[seat] ?? 0) + (won[seat] ?? 0);
        if (placeAmong(honours, seat) === players - 1) starter = seat;
      }
    }
    return standings.indexOf(Math.max(...standings));
  };
}

/** Each pair of a pool die and a space that it fits is as likely as any other. */
function anyMove(round: PackedRound): PackedMove {
  if (round.owesDiscard) return packedMove(round.dice.int(round.offered), DISCARD);
  const site = round.site(round.mover);
  const highest = ((31 - Math.clz32(round.poolValues)) >> 2) + 1;
  if (site.spacesFor(highest) === 0) return packedMove(round.dice.int(round.offered), ASIDE);
  for (;;) {
    const pair = round.dice.int(round.offered * 6);
    const slot = (pair / 6) | 0;
    const space = pair - slot * 6;
    if (site.spacesFor(round.die(slot)) & (8 << (space * 4))) return packedMove(slot, space);
  }
}

function contender(name: string, play: Play) {
  const tally = { name, rates: [] as number[], games: 0 };
  let batch = 1;
  function heat(): number {
    const began = cpuSeconds();
    const before = tally.games;
    while (cpuSeconds() - began < HEAT_SECONDS) {
      for (let game = 0; game < batch; game++) play();
      tally.games += batch;
      // Reading the clock must stay a small part of the work.
      batch = Math.ceil(tally.games / 500);
    }
    return (tally.games - before) / (cpuSeconds() - began);
  }
  return { tally, heat };
}

const whole = (number: number) => Math.round(number).toLocaleString('en');
const inWords = ({ value, low, high }: Estimate) => `${whole(value)} (${whole(low)}–${whole(high)})`;

console.log('| Players | Engine | Games | Games a second | Times boardgame.io |\n|---|---|---|---|---|');
for (const players of [2, 4]) {
  const contenders = [
    contender('boardgame.io', onPeer(players)),
    contender('public rules', onRules(players)),
    contender('search state', onSearchState(players)),
  ];
  for (const { heat } of [...contenders, ...contenders]) heat();
  for (const _ of range(HEATS)) for (const { tally, heat } of contenders) tally.rates.push(heat());
  for (const { name, games, rates } of contenders.map(({ tally }) => tally)) {
    const ratios = rates.map((rate, heat) => rate / at(at(contenders, 0).tally.rates, heat));
    console.log(`| ${players} | ${name} | ${whole(games)} | ${inWords(mean(rates))} | ${inWords(mean(ratios))} |`);
  }
}
