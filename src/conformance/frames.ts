import { at, type Random, seeded } from '#base';
import { closePhase, type Game, type GameEvent, type GameRecord, playMove, type Viewer, waitingFor } from '#engine';
import {
  foldAll,
  openTable,
  type Play,
  phaseOf,
  Step,
  saveDraft,
  sit,
  startMatch,
  type TableView,
  tableView,
  USUAL_LIMITS,
} from '#table';

const keyOf = (viewer: Viewer) => `key of ${viewer}`;
const CONTEXT = { id: 'table', code: null, connected: new Set<string>() };

/**
 * Plays a record at a real table, and answers each different view that one viewer gets: a server sends a frame for each.
 * Given `drafting`, the other seats also save drafts as they go, which the viewer must not notice.
 */
export function framesFor(
  game: Game,
  { players, options, events }: GameRecord,
  viewer: Viewer,
  drafting: Random | null,
): TableView[] {
  const chance = events.filter(({ by }) => by === 'chance');
  let rolls = 0;
  const scripted: Game = { ...game, roll: () => at(chance, rolls++) };
  const config = { games: [scripted], chance: seeded, limits: USUAL_LIMITS, botPace: 1 };
  const step = new Step(foldAll(null, openTable(config, 'host', { game: game.id }), config.games), config, 0);
  for (const [seat, name] of players.entries()) sit(step, keyOf(seat), name);

  const frames: TableView[] = [];
  function look(): void {
    const frame = tableView(step.table, { key: keyOf(viewer) }, CONTEXT);
    if (JSON.stringify(frame) !== JSON.stringify(frames.at(-1))) frames.push(frame);
  }

  const play = startMatch(step, step.table.lineUp, options);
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
