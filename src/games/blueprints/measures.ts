import { at, type Message, range, sum } from '#base';
import type { Measure, Measures, Note, Seat } from '#engine';
import { message } from './messages/index.ts';
import { type Honour, type Reveal, TIE_BREAKS, type TieBreak, victoryPoints } from './rules/awards.ts';
import { diceOf, matchesCard, type Site } from './rules/building.ts';
import { type Card, heightOn, spaceAt } from './rules/card.ts';
import { countOf, MATERIALS } from './rules/dice.ts';
import type { Event, EventOf } from './rules/events.ts';
import { termFor } from './rules/names.ts';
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
    const turns = players * options.buildingSize;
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

const TURNS = (['first', 'second', 'third', 'fourth'] as const).map((turn) => message(`turn.${turn}`));

const tieBreakName = (by: TieBreak) => message(`tieBreak.${by}`);

function honoursOf(reveals: readonly Reveal[]): Honour[] {
  return reveals.flatMap(({ awards, prizes }) => [...Object.values(awards), ...Object.values(prizes)]);
}

const PLANS = {
  matchedWithPrize: message('label.matchedWithPrize'),
  matched: message('label.matched'),
  tower: message('label.tower'),
  leftWithPrize: message('label.leftWithPrize'),
  left: message('label.left'),
};

function planOf(site: Site): Message {
  const claims = prizesClaimed(site.building);
  if (matchesCard(site)) return claims.length > 0 ? PLANS.matchedWithPrize : PLANS.matched;
  if (claims.includes('skyscraper')) return PLANS.tower;
  return claims.length > 0 ? PLANS.leftWithPrize : PLANS.left;
}

/** Which of a seat's dice first broke with its card, from 1, given its builds of the round. 0 if none did. */
function leavingDie(card: Card, builds: readonly EventOf<'build'>[]): number {
  const spaces = builds.map(({ space }) => space && spaceAt(space));
  const heightAfter = (index: number) => spaces.slice(0, index + 1).filter((space) => space === spaces[index]).length;
  return 1 + spaces.findIndex((space, index) => space === null || heightAfter(index) > heightOn(card, space));
}

/** The measures that the catalogue has words for. */
type MeasureId<Key = Parameters<typeof message>[0]> = Key extends `measure.${infer Id}.title` ? Id : never;

function named(id: MeasureId) {
  return { id, title: message(`measure.${id}.title`), description: message(`measure.${id}.description`) };
}

const own: readonly Measure<State>[] = [
  {
    ...named('turn-order'),
    unit: 'wins',
    order: TURNS,
    read({ state: { reveals, players }, wins }, note) {
      for (const seat of range(players)) note(at(TURNS, turnOf(at(reveals, 0), seat)), at(wins, seat));
    },
  },
  {
    ...named('turn-worth'),
    unit: 'lead',
    order: TURNS,
    read: eachBuilding(({ turn, victoryLead }, note) => note(at(TURNS, turn), victoryLead)),
  },
  {
    ...named('tie-breaks'),
    unit: 'share',
    order: [message('label.noTie'), ...TIE_BREAKS.map(tieBreakName)],
    read({ state }, note) {
      for (const { tie } of honoursOf(state.reveals)) {
        note(message('label.noTie'), tie === null);
        for (const by of TIE_BREAKS) note(tieBreakName(by), tie?.by === by);
      }
    },
  },
  {
    ...named('demand'),
    unit: 'share',
    read({ state }, note) {
      const byDemand = honoursOf(state.reveals).flatMap(({ tie }) => (tie ? [tie.by !== 'turn-order'] : []));
      for (const isByDemand of byDemand) note(message('label.ofTies'), isByDemand);
      note(message('label.onceOrMore'), byDemand.includes(true));
    },
  },
  {
    ...named('prizes'),
    unit: 'share',
    order: PRIZES.map(termFor),
    read({ state }, note) {
      for (const { prizes } of state.reveals) for (const prize of PRIZES) note(termFor(prize), prize in prizes);
    },
  },
  {
    ...named('plans'),
    unit: 'share',
    order: Object.values(PLANS),
    read: eachBuilding(({ site }, note) => {
      const followed = planOf(site);
      for (const plan of Object.values(PLANS)) note(plan, plan === followed);
    }),
  },
  {
    ...named('plan-worth'),
    unit: 'lead',
    order: Object.values(PLANS),
    read: eachBuilding(({ site, victoryLead }, note) => note(planOf(site), victoryLead)),
  },
  {
    ...named('leaving'),
    unit: 'lead',
    order: [message('label.never')],
    read: eachBuilding(({ site, builds, victoryLead }, note) => {
      const die = leavingDie(site.card, builds);
      note(die === 0 ? message('label.never') : message('label.die', { die }), victoryLead);
    }),
  },
  {
    ...named('materials'),
    unit: 'amount',
    order: MATERIALS.map(termFor),
    read({ state }, note) {
      for (const { sites, scores } of state.reveals) {
        sites.forEach(({ building }, seat) => {
          const dice = diceOf(building);
          for (const { material } of dice)
            note(termFor(material), at(scores, seat)[material] / countOf(dice, material));
        });
      }
    },
  },
  {
    ...named('card-points'),
    unit: 'lead',
    read: eachBuilding(({ site, pointsLead }, note) => note(site.card, pointsLead)),
  },
  {
    ...named('card-worth'),
    unit: 'lead',
    read: eachBuilding(({ site, victoryLead }, note) => note(site.card, victoryLead)),
  },
];

export const measures: Measures<State> = {
  own,
  beforeLastRound: ({ state: { reveals, players, options } }) =>
    range(players).map((seat) => victoryPoints(reveals.slice(0, -1), seat, options)),
};
