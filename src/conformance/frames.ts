import { at, type Random, range, seeded } from '#base';
import {
  closePhase,
  type Game,
  type GameEvent,
  type GameRecord,
  parseOptions,
  playMove,
  settleOptions,
  type Viewer,
  waitingFor,
} from '#engine';
import {
  asPlayer,
  foldAll,
  type Key,
  openTable,
  type Play,
  type Player,
  phaseOf,
  Step,
  saveDraft,
  startMatch,
  type TableView,
  tableView,
  USUAL_LIMITS,
} from '#table';

const keyOf = (viewer: Viewer) => `key of ${viewer}`;
const CONTEXT = { id: 'table', code: null, connected: new Set<string>() };

/**
 * Plays a record at a real table, beside another match, and answers each different view that one viewer gets: a server sends
 * a frame for each. The audience is somebody in that other match, who has the wall. Given `drafting`, the other seats also
 * save drafts as they go, which the viewer must not notice.
 */
export function framesFor(
  game: Game,
  { players, options, events }: GameRecord,
  viewer: Viewer,
  drafting: Random | null,
): TableView[] {
  const chance = events.filter(({ by }) => by === 'chance');
  let roll = game.roll.bind(game);
  const scripted: Game = { ...game, roll: (state, random) => roll(state, random) };
  const config = { games: [scripted], chance: seeded, limits: USUAL_LIMITS, botPace: 1 };
  const step = new Step(foldAll(null, openTable(config, 'host', { game: game.id }), config.games), config, 0);
  const seat = (key: Key, name: string): Player => {
    const person = { id: step.table.nextId, name, key, wish: 'play' } as const;
    step.add({ type: 'person', person });
    return asPlayer(person);
  };

  const neighbours = range(game.players.min).map((index) =>
    seat(index === 0 ? keyOf('audience') : `${index}`, 'Neighbour'),
  );
  const company = { players: neighbours.length, hasBots: false };
  startMatch(step, neighbours, settleOptions(game, parseOptions(game, {}), company));

  const frames: TableView[] = [];
  function look(): void {
    const frame = tableView(step.table, { key: keyOf(viewer), hasWall: true }, CONTEXT);
    if (JSON.stringify(frame) !== JSON.stringify(frames.at(-1))) frames.push(frame);
  }

  roll = () => at(chance.splice(0, 1), 0);
  const play = startMatch(
    step,
    players.map((name, index) => seat(keyOf(index), name)),
    options,
  );
  look();
  for (const event of events) {
    enact(play, event);
    if (drafting) draftForOthers(play, viewer, drafting);
    look();
  }
  return frames;
}

/** The table rolls chance and calls the referee by itself. */
function enact(play: Play, event: GameEvent): void {
  const { by, ...move } = event;
  if (typeof by === 'number') playMove(play, by, move);
  else if (by === 'clock') closePhase(play);
  else if (by === 'host') play.record([event]);
}

function draftForOthers(play: Play, viewer: Viewer, random: Random): void {
  const { game, step } = play;
  for (const seat of waitingFor(play.progress).filter((awaited) => awaited !== viewer)) {
    const move = game.randomMove(game.view(play.state, seat), random);
    if (move && move.type !== 'ready') saveDraft(step, keyOf(seat), { phase: phaseOf(play.match), move });
  }
}
