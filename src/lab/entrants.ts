import { type Bot, type Decision, findBot, READY } from '../engine/bot.ts';
import { eventsOf, type Game, type GameMove, type Seat } from '../engine/game.ts';
import { at } from '../engine/lists.ts';
import { parse } from '../engine/parse.ts';
import { playOut } from '../engine/playout.ts';
import { Refusal, within } from '../engine/refusal.ts';

/** The URL of each bot that is somebody's module, by its name. Any other name is one of the game's levels. */
export type BotModules = Readonly<Record<string, string>>;

export interface Entrant {
  readonly name: string;
  readonly play: Bot;
  /** A guest's moves are checked one by one, so that a fault can be laid at its door. */
  readonly isGuest: boolean;
}

export function loadEntrants(game: Game, names: readonly string[], modules: BotModules = {}): Promise<Entrant[]> {
  return Promise.all(
    names.map(async (name) => {
      const url = Object.hasOwn(modules, name) ? modules[name] : undefined;
      if (url) return { name, isGuest: true, play: await loadGuest(name, url) };
      const level = findBot(game, name);
      return { name, isGuest: false, play: level.play.bind(level) };
    }),
  );
}

async function loadGuest(name: string, url: string): Promise<Bot> {
  const { default: bot } = await import(/* @vite-ignore */ url).catch((error) => {
    throw new Refusal('bot-module', `${name} could not be loaded: ${firstLine(error)}`);
  });
  if (typeof bot !== 'function') {
    throw new Refusal('bot-module', `${name} must export a function as its default: (view, budget, random) => move.`);
  }
  return (view, budget, random) => {
    try {
      // A view shares its parts with the state, which a careless bot would change.
      return bot(structuredClone(view), { ...budget }, random);
    } catch (error) {
      const line = error instanceof Error ? error.stack?.split(`${url}:`)[1]?.match(/^\d+/) : null;
      throw new Refusal('bot-threw', `${name} threw${line ? ` on line ${line}` : ''}: ${firstLine(error)}`);
    }
  };
}

function firstLine(error: unknown): string {
  return String(error).replace(/\n.*/s, '');
}

/** Game `index` of a seed has the same dice whoever plays it, under whatever options. */
export interface Deal {
  readonly seed: string;
  readonly index: number;
}

/** Plays one game, with the entrants by seat. */
export function playDeal(game: Game, options: unknown, seated: readonly Entrant[], { seed, index }: Deal) {
  function vet(state: unknown, seat: Seat, decision: Decision<GameMove>): void {
    const { name, isGuest } = at(seated, seat);
    if (isGuest) within(`${name} made an illegal move`, () => checkDecision(game, state, seat, decision));
  }
  const bots = seated.map(({ play }) => play);
  return within(`game ${index + 1}`, () => playOut(game, { options, bots, seed: `${seed}/${index}`, vet }));
}

function checkDecision(game: Game, state: unknown, seat: Seat, decision: Decision<GameMove>): void {
  if (decision instanceof Promise) {
    // Left alone, its rejection would end the thread before this refusal is heard.
    decision.catch(() => {});
    throw new Refusal('malformed', 'It returned a promise, and a bot must return its move at once.');
  }
  const next = game.next(state);
  if (next.kind === 'phase' && next.mode === 'open' && (decision === null || decision?.type === READY.type)) return;
  if (!decision) throw new Refusal('malformed', `It returned ${decision}, not a move.`);
  eventsOf(game, state, seat, parse(game.schemas.move, decision)).reduce(
    (before, event) => game.apply(before, event),
    state,
  );
}
