import { placed, Refusal, type Seed, seeded, within } from '#base';
import { type Bot, type DistantBot, findBot, type Game, playOut, playOutWaiting, type Seat } from '#engine';
import { message } from './messages/index.ts';

/** A bot that is a program of its own. Only the command line makes one, since only it knows a `runner`. */
export interface Program {
  /** The URL of a module whose default export is a `ProgramRunner`. */
  readonly runner: string;
  /** The program, and then its arguments. */
  readonly words: readonly string[];
  /** For each answer. */
  readonly seconds: number;
}

export type ProgramRunner = (name: string, game: string, program: Program) => DistantBot;

/** Each bot that is somebody's own, by its name: a module's URL, or a program. Any other name is one of the game's levels. */
export type BotModules = Readonly<Record<string, string | Program>>;

export interface Entrant<Player = Bot> {
  readonly name: string;
  readonly play: Player;
  /** It is a user's. */
  readonly isGuest: boolean;
}

export type AnyEntrant = Entrant<Bot | DistantBot>;

export function loadEntrants(game: Game, names: readonly string[], modules: BotModules = {}): Promise<AnyEntrant[]> {
  return Promise.all(
    names.map(async (name) => {
      const own = Object.hasOwn(modules, name) ? modules[name] : undefined;
      if (typeof own === 'string') return { name, isGuest: true, play: await loadGuest(name, own) };
      if (own) return { name, isGuest: true, play: await loadProgram(name, game, own) };
      const level = findBot(game, name);
      return { name, isGuest: false, play: level.play.bind(level) };
    }),
  );
}

async function loadProgram(name: string, game: Game, program: Program): Promise<DistantBot> {
  const { default: run }: { default: ProgramRunner } = await import(/* @vite-ignore */ program.runner);
  return run(name, game.id, program);
}

interface ProgramQuestion {
  readonly game: string;
  readonly name: string;
  readonly program: Program;
  readonly seat: Seat;
  readonly view: unknown;
  readonly seed: Seed;
}

/** One answer from a program, as yet unchecked. */
export const ASK_PROGRAM = {
  name: 'ask-program',
  work: async (game: Game, { name, program, seat, view, seed }: ProgramQuestion) =>
    (await loadProgram(name, game, program)).ask(seat, view, seeded(seed)),
};

async function loadGuest(name: string, url: string): Promise<Bot> {
  const { default: bot } = await import(/* @vite-ignore */ url).catch((error) => {
    throw new Refusal('bot-module', message('bot.notLoaded', { name, cause: firstLine(error) }));
  });
  if (typeof bot !== 'function') {
    throw new Refusal('bot-module', message('bot.notFunction', { name }));
  }
  return (view, budget, random) => {
    try {
      return bot(view, budget, random);
    } catch (error) {
      const line = error instanceof Error ? error.stack?.split(`${url}:`)[1]?.match(/^\d+/)?.[0] : undefined;
      const cause = firstLine(error);
      throw new Refusal(
        'bot-threw',
        line ? message('bot.threwOnLine', { name, line, cause }) : message('bot.threw', { name, cause }),
      );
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
export function playDeal(game: Game, options: unknown, seated: readonly Entrant[], deal: Deal) {
  return within(placeOf(deal), () => playOut(game, botGameOf(options, seated, deal)));
}

/** The same, with entrants that may be programs. */
export function awaitDeal(game: Game, options: unknown, seated: readonly AnyEntrant[], deal: Deal) {
  return playOutWaiting(game, botGameOf(options, seated, deal)).catch((error) => {
    throw placed(placeOf(deal), error);
  });
}

const placeOf = ({ index }: Deal) => message('place.game', { number: index + 1 });

function botGameOf<Player>(options: unknown, seated: readonly Entrant<Player>[], { seed, index }: Deal) {
  const bots = seated.map(({ play }) => play);
  const guests = seated.map(({ name, isGuest }) => (isGuest ? name : null));
  const trusted = seated.map(({ isGuest }) => !isGuest);
  return { options, bots, guests, trusted, seed: `${seed}/${index}` };
}
