import { at, parse, pick, type Random, Refusal, range, type Seed, seeded } from '#base';
import {
  findBot,
  formatRecord,
  type Game,
  type GameEvent,
  type GameMove,
  type GameRecord,
  playOut,
  RECORD_FORMAT,
  replay,
  settleOptions,
  type Viewer,
} from '#engine';
import { framesFor } from './frames.ts';
import { checkRefusals } from './refusals.ts';
import { ConformanceError, expectSame, frozen } from './verdict.ts';

const MOST_EVENTS = 50_000;
const TWINS_A_GAME = 6;
const VIEWS_A_GAME = 20;
const IF_NO_SECRETS = 'If the game has no secrets, give `disguise: null`.';

/** A method's type, so that a trial of one game passes for a trial of any. */
type Disguise<Options, State, Event> = {
  disguise(
    game: { record: GameRecord<Options, Event>; states: readonly State[] },
    viewer: Viewer,
    random: Random,
  ): Event[] | null;
}['disguise'];

export interface Trial<Options, State, Event> {
  /**
   * Another history of an unfinished game, that differs only in what `viewer` may not know; or `null` if there is none.
   * `states` has the state before each event and the one after the last. An illegal answer is passed over.
   * A game that has no secrets says so with `null` in place of the function.
   */
  readonly disguise: Disguise<Options, State, Event> | null;
  /** Throws if a state breaks one of the game's own invariants, such as that no part is lost. */
  checkState?(state: State): void;
  /** Default: the least and the most. */
  readonly players?: readonly number[];
  readonly options?: unknown;
  /** Who plays. Default: `random`. */
  readonly level?: string;
  /** For each player count. Default: 10. */
  readonly games?: number;
  readonly seed?: Seed;
}

/**
 * Plays seeded games, and throws unless each ends, replays to the same state, refuses illegal events, has views that
 * fit their schema, and sends every viewer the same frames whatever the secrets that are kept from them.
 */
export function checkConformance<Options, State, Move extends GameMove, Event extends GameEvent, View>(
  game: Game<Options, State, Move, Event, View>,
  trial: Trial<Options, State, Event>,
): void {
  if (trial.disguise === undefined) throw new ConformanceError(`The trial needs a \`disguise\`. ${IF_NO_SECRETS}`);
  let twins = 0;
  for (const players of trial.players ?? [game.players.min, game.players.max]) {
    for (const index of range(trial.games ?? 10)) {
      const seed = `${trial.seed ?? 0}/${players}/${index}`;
      try {
        twins += checkOneGame(game, trial, players, seed);
      } catch (cause) {
        throw new ConformanceError(`${game.id}, ${players} players, seed ${seed}: ${(cause as Error).message}`, {
          cause,
        });
      }
    }
  }
  if (twins > 0 || !trial.disguise) return;
  throw new ConformanceError(
    `\`disguise\` never gave a different, legal game, so no secret was tested. ${IF_NO_SECRETS}`,
  );
}

/** Answers how many twins it compared. */
function checkOneGame(game: Game, trial: Trial<unknown, unknown, GameEvent>, players: number, seed: Seed): number {
  const options = settleOptions(game, parse(game.schemas.options, trial.options ?? {}), { players, hasBots: false });
  const bots = range(players).map(() => findBot(game, trial.level ?? 'random').play);
  const { events, state: last } = playOut(watched(game), { options, bots, seed });
  const names = range(players).map((seat) => `Seat ${seat}`);
  const written = formatRecord({ format: RECORD_FORMAT, game: game.id, players: names, options, events });

  const { record, states } = replay([game], JSON.parse(written));
  expectSame(states.at(-1), last, 'The record replays to another state');
  if (!game.result(last).over) throw new ConformanceError('The game has ended, and its result is not `over`.');
  for (const state of states) trial.checkState?.(state);

  const random = seeded(seed, 'checks');
  checkRefusals(game, record, states, random);
  checkViews(game, record, states, seeded(seed, 'views'));
  // With no twins to compare, it must still play at a table.
  if (!trial.disguise) framesFor(game, record, 'audience', null);
  return range(trial.disguise ? TWINS_A_GAME : 0).filter(() => compareWithTwin(game, trial, record, states, random))
    .length;
}

function checkViews(game: Game, { players }: GameRecord, states: readonly unknown[], random: Random): void {
  for (const index of [states.length - 1, ...range(VIEWS_A_GAME).map(() => random.int(states.length))]) {
    const viewer = pick<Viewer>(['audience', ...players.keys()], random);
    const [issue] = game.schemas.view?.safeParse(game.view(states[index], viewer)).error?.issues ?? [];
    if (!issue) continue;
    const place = `After event ${index}, the view of ${viewer} does not fit its schema`;
    throw new ConformanceError(`${place}: see /${issue.path.join('/')}. ${issue.message}.`);
  }
}

/** The game with its states frozen, so that a rule that changes one fails, and with a limit, so that it must end. */
function watched(game: Game): Game {
  let events = 0;
  return {
    ...game,
    apply(state, event) {
      events += 1;
      if (events > MOST_EVENTS) throw new ConformanceError(`The game has not ended after ${MOST_EVENTS} events.`);
      return game.apply(frozen(state), event);
    },
  };
}

function compareWithTwin(
  game: Game,
  trial: Trial<unknown, unknown, GameEvent>,
  whole: GameRecord,
  allStates: readonly unknown[],
  random: Random,
): boolean {
  const length = pick(
    range(allStates.length).filter((index) => game.next(allStates[index]).kind === 'phase'),
    random,
  );
  const record = { ...whole, events: whole.events.slice(0, length) };
  const states = allStates.slice(0, length + 1);
  const viewer = pick<Viewer>(['audience', ...whole.players.keys()], random);

  const events = trial.disguise?.({ record, states }, viewer, random);
  if (!events || JSON.stringify(events) === JSON.stringify(record.events)) return false;
  const twin = legalOrNull(game, { ...record, events });
  if (!twin) return false;

  const leak = `A secret reaches viewer ${viewer} by event ${length}`;
  expectSame(game.view(twin.states.at(-1), viewer), game.view(at(states, length), viewer), leak);
  expectSame(framesFor(game, twin.record, viewer, random), framesFor(game, record, viewer, null), leak);
  return true;
}

function legalOrNull(game: Game, record: GameRecord) {
  try {
    return replay([game], record);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
