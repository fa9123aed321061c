import { Refusal, within } from '#base';
import { type Bot, findBot, type Game, playOut } from '#engine';
import { message } from './messages/index.ts';

/** The URL of each bot that is somebody's module, by its name. Any other name is one of the game's levels. */
export type BotModules = Readonly<Record<string, string>>;

export interface Entrant {
  readonly name: string;
  readonly play: Bot;
  /** It is a user's module. */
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
export function playDeal(game: Game, options: unknown, seated: readonly Entrant[], { seed, index }: Deal) {
  const bots = seated.map(({ play }) => play);
  const guests = seated.map(({ name, isGuest }) => (isGuest ? name : null));
  const trusted = seated.map(({ isGuest }) => !isGuest);
  return within(message('place.game', { number: index + 1 }), () =>
    playOut(game, { options, bots, guests, trusted, seed: `${seed}/${index}` }),
  );
}
