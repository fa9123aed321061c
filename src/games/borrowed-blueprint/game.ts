import { at, highest, type Random, range } from '#base';
import type { Game, Next, Result, Seat, Sides } from '#engine';
import { BOTS } from './bots/levels.ts';
import { randomMove } from './bots/random.ts';
import { terse } from './bots/terse.ts';
import { nextCard } from './cards/deal.ts';
import { sizeOf } from './cards/grid.ts';
import { artOfPack, type BlueprintPack, optionsOfPack } from './cards/pack.ts';
import { readBlueprintPack } from './cards/read-pack.ts';
import { FEATS } from './feats.ts';
import { LANGS, USUAL_LANG } from './language/tongues.ts';
import { listing } from './listing.ts';
import { puzzles } from './puzzles/kinds.ts';
import { type Event, eventSchema, type Move, moveSchema } from './rules/events.ts';
import { judge, subjectOf } from './rules/judge.ts';
import { reseat, settle } from './rules/line-up.ts';
import { type Options, optionsSchema } from './rules/options.ts';
import { markRound } from './rules/round.ts';
import { apply, type State, start } from './rules/rules.ts';
import {
  builderOf,
  directorOf,
  faultInTeams,
  jobOf,
  rotated,
  seatCount,
  smallestTeam,
  teamOf,
  withLatecomer,
} from './rules/teams.ts';
import { overview, type View, view } from './rules/view.ts';

const BELL: Event = { by: 'clock', type: 'bell' };

export const borrowedBlueprint: Game<Options, State, Move, Event, View> = {
  ...listing,
  schemas: { options: optionsSchema, move: moveSchema, event: eventSchema },
  settle,
  start,
  next,
  roll,
  apply,
  view,
  judge,
  close: () => [BELL],
  result,
  randomMove,
  bots: [...BOTS, terse],
  feats: FEATS,
  puzzles,
  packs: { read: readBlueprintPack, options: optionsOfPack, art: artOfPack },
  overview,
  talkMoves: ['say'],
  hostMoves: ['overrule', 'charge'],
  handMoves: ['move'],
  mayLend,
  subjectOf,
  sides,
  roundsPlayed: ({ stage, round }) => round + Number(stage === 'check'),
  speak: (language) => ({ lang: LANGS.find((lang) => lang === language) ?? USUAL_LANG }),
  reseat,
  join,
  windUp: ({ stage }) => (stage === 'check' ? [BELL] : []),
};

function next({ stage, round, teams, options }: State): Next {
  const phase = { kind: 'phase', key: `${round + 1}.${stage}`, mode: 'open' } as const;
  const directors = teams.map((team) => directorOf(team, round));
  const builders = teams.map((team) => builderOf(team, round));
  switch (stage) {
    case 'deal':
      return { kind: 'chance' };
    case 'read':
      return { ...phase, awaits: directors, seconds: options.readSeconds, quiet: true };
    case 'build':
      return { ...phase, awaits: builders, seconds: options.buildSeconds, quiet: true };
    case 'check':
      return { ...phase, awaits: range(seatCount(teams)), seconds: null };
    case 'over':
      return { kind: 'over' };
  }
}

function roll({ options, rounds }: State, random: Random, pack?: BlueprintPack): Event {
  const dealing = { ...options, size: sizeOf(options), own: pack?.cards, dealt: rounds.map(({ card }) => card) };
  return { by: 'chance', type: 'deal', card: nextCard(dealing, random) };
}

function result({ stage, teams, totals, round, rounds }: State): Result {
  const over = stage === 'over';
  const seats = range(seatCount(teams));
  const scores = seats.map((seat) => at(totals, teamOf(teams, seat)));
  return {
    over,
    scores,
    winners: over ? highest(seats, (seat) => at(scores, seat)) : [],
    detail: {
      rounds: rounds.slice(0, round).map((scored) => ({ points: markRound(scored).map(({ points }) => points) })),
    },
  };
}

/** Each starts with whoever directed first, which a rematch goes by. */
function sides({ teams, rounds: [first] }: State): Sides {
  if (!first) return teams;
  return teams.map((team, index) => rotated(team, team.indexOf(directorOf(at(first.teams, index), 0))));
}

function join({ stage, round, teams }: State): Event | null {
  if (stage !== 'deal' || round === 0) return null;
  const team = smallestTeam(teams);
  return faultInTeams(withLatecomer(teams, team, round)) ? null : { by: 'host', type: 'join', team };
}

/** A builder may lend their controls to a listener on their team, for the round. */
function mayLend({ stage, round, teams }: State, from: Seat, to: Seat): boolean {
  const team = teams[teamOf(teams, from)] ?? [];
  const isHelper = team.includes(to) && jobOf(team, round, to) === 'listener';
  return (stage === 'read' || stage === 'build') && builderOf(team, round) === from && isHelper;
}
