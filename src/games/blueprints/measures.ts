import { at, range, sum } from '../../base/lists.ts';
import type { Seat } from '../../engine/game.ts';
import type { Measure, Measures, Note } from '../../engine/measures.ts';
import { type Honour, type Reveal, type TieBreak, victoryPoints } from './rules/awards.ts';
import { diceOf, matchesCard, type Site } from './rules/building.ts';
import { type Card, DICE_IN_A_BUILDING, heightOn, spaceAt } from './rules/card.ts';
import { countOf, MATERIALS } from './rules/dice.ts';
import type { Event, EventOf } from './rules/events.ts';
import type { State } from './rules/rules.ts';
import { PRIZES, prizesClaimed } from './rules/scoring.ts';

/** One building, and how far it came out ahead of the others of its round, on average. */
interface Outcome {
  readonly site: Site;
  /** The moves that made it. */
  readonly builds: readonly EventOf<'build'>[];
  /** In the round's turn order, from 0. */
  readonly turn: number;
  readonly pointsLead: number;
  readonly victoryLead: number;
}

function eachBuilding(read: (outcome: Outcome, note: Note) => void): Measure<State>['read'] {
  return ({ events, state: { reveals, options, players } }, note) => {
    const built = (events as readonly Event[]).filter((event) => event.type === 'build');
    const turns = players * DICE_IN_A_BUILDING;
    for (const [round, reveal] of reveals.entries()) {
      const points = reveal.scores.map(({ total }) => total);
      const victory = range(players).map((seat) => victoryPoints([reveal], seat, options));
      reveal.sites.forEach((site, seat) => {
        const turn = turnOf(reveal, seat);
        const builds = built.slice(round * turns, (round + 1) * turns).filter(({ by }) => by === seat);
        read({ site, builds, turn, pointsLead: lead(points, seat), victoryLead: lead(victory, seat) }, note);
      });
    }
  };
}

function lead(scores: readonly number[], seat: Seat): number {
  return at(scores, seat) - (sum(scores) - at(scores, seat)) / (scores.length - 1);
}

function turnOf({ starter, sites }: Reveal, seat: Seat): number {
  return (seat - starter + sites.length) % sites.length;
}

const TURNS = ['First', 'Second', 'Third', 'Fourth'];

const TIE_BREAKS: Readonly<Record<TieBreak, string>> = {
  'first-demand': 'First die in demand',
  'second-demand': 'Second die in demand',
  'turn-order': 'Turn order',
};

function honoursOf(reveals: readonly Reveal[]): Honour[] {
  return reveals.flatMap(({ awards, prizes }) => [...Object.values(awards), ...Object.values(prizes)]);
}

const PLANS = {
  matchedWithPrize: 'Matched, and a prize',
  matched: 'Matched, no prize',
  tower: 'Left, for a skyscraper',
  leftWithPrize: 'Left, for another prize',
  left: 'Left, no prize',
};

function planOf(site: Site): string {
  const claims = prizesClaimed(site.building);
  if (matchesCard(site)) return claims.length > 0 ? PLANS.matchedWithPrize : PLANS.matched;
  if (claims.includes('skyscraper')) return PLANS.tower;
  return claims.length > 0 ? PLANS.leftWithPrize : PLANS.left;
}

/** Which of a seat's six dice first broke with its card, from 1, given its builds of the round. 0 if none did. */
function leavingDie(card: Card, builds: readonly EventOf<'build'>[]): number {
  const spaces = builds.map(({ space }) => space && spaceAt(space));
  const heightAfter = (index: number) => spaces.slice(0, index + 1).filter((space) => space === spaces[index]).length;
  return 1 + spaces.findIndex((space, index) => space === null || heightAfter(index) > heightOn(card, space));
}

const own: readonly Measure<State>[] = [
  {
    id: 'turn-order',
    title: 'Wins by turn order',
    description: 'Chance picks who goes first in the first round. A shared win is split.',
    unit: 'wins',
    order: TURNS,
    read({ state: { reveals, players }, wins }, note) {
      for (const seat of range(players)) {
        note(at(TURNS, turnOf(at(reveals, 0), seat)), at(wins, seat));
      }
    },
  },
  {
    id: 'turn-worth',
    title: "Each turn's worth",
    description: "Victory points in a round above the rivals' average, by place in that round's turn order.",
    unit: 'lead',
    order: TURNS,
    read: eachBuilding(({ turn, victoryLead }, note) => note(at(TURNS, turn), victoryLead)),
  },
  {
    id: 'tie-breaks',
    title: 'Tie-breaks',
    description: 'The share of all awards and prizes that each tie-break settles.',
    unit: 'share',
    order: ['No tie', ...Object.values(TIE_BREAKS)],
    read({ state }, note) {
      for (const { tie } of honoursOf(state.reveals)) {
        note('No tie', tie === null);
        for (const [by, label] of Object.entries(TIE_BREAKS)) note(label, tie?.by === by);
      }
    },
  },
  {
    id: 'demand',
    title: 'The dice in demand',
    description: 'How often an award or a prize is settled by either die in demand.',
    unit: 'share',
    read({ state }, note) {
      const byDemand = honoursOf(state.reveals).flatMap(({ tie }) => (tie ? [tie.by !== 'turn-order'] : []));
      for (const isByDemand of byDemand) note('Of ties', isByDemand);
      note('Once or more in a game', byDemand.includes(true));
    },
  },
  {
    id: 'prizes',
    title: 'How often each prize is won',
    description: 'The share of rounds in which somebody takes it.',
    unit: 'share',
    order: PRIZES,
    read({ state }, note) {
      for (const { prizes } of state.reveals) for (const prize of PRIZES) note(prize, prize in prizes);
    },
  },
  {
    id: 'plans',
    title: 'Keeping to the card',
    description: 'The share of buildings that match their card or leave it, with or without a claim to a prize.',
    unit: 'share',
    order: Object.values(PLANS),
    read: eachBuilding(({ site }, note) => {
      const followed = planOf(site);
      for (const plan of Object.values(PLANS)) note(plan, plan === followed);
    }),
  },
  {
    id: 'plan-worth',
    title: 'What leaving the card earns',
    description:
      "Victory points in a round above the rivals' average. A player leaves when the dice invite it, so luck is in this too.",
    unit: 'lead',
    order: Object.values(PLANS),
    read: eachBuilding(({ site, victoryLead }, note) => note(planOf(site), victoryLead)),
  },
  {
    id: 'leaving',
    title: 'When to leave the card',
    description: "Victory points in a round above the rivals' average, by the die that first breaks with the card.",
    unit: 'lead',
    order: ['Never'],
    read: eachBuilding(({ site, builds, victoryLead }, note) => {
      const die = leavingDie(site.card, builds);
      note(die === 0 ? 'Never' : `Die ${die}`, victoryLead);
    }),
  },
  {
    id: 'materials',
    title: "Each material's worth",
    description: 'Building points for each die of it that is built.',
    unit: 'amount',
    order: MATERIALS,
    read({ state }, note) {
      for (const { sites, scores } of state.reveals) {
        sites.forEach(({ building }, seat) => {
          const dice = diceOf(building);
          for (const { material } of dice) note(material, at(scores, seat)[material] / countOf(dice, material));
        });
      }
    },
  },
  {
    id: 'card-points',
    title: "Each card's worth in building points",
    description: "Building points above the rivals' average, for whoever is dealt it.",
    unit: 'lead',
    read: eachBuilding(({ site, pointsLead }, note) => note(site.card, pointsLead)),
  },
  {
    id: 'card-worth',
    title: "Each card's worth in victory points",
    description: "Victory points in the round above the rivals' average, for whoever is dealt it.",
    unit: 'lead',
    read: eachBuilding(({ site, victoryLead }, note) => note(site.card, victoryLead)),
  },
];

export const measures: Measures<State> = {
  own,
  beforeLastRound: ({ state: { reveals, players, options } }) =>
    range(players).map((seat) => victoryPoints(reveals.slice(0, -1), seat, options)),
};
