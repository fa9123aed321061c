/** The options of the next game, kept in step with who is to play it. */

import { isSame } from '#base';
import { type Game, parseOptions, type Sides, withPackOptions } from '#engine';
import type { Step } from '../log/index.ts';
import { type Choice, idsOf, packFor, type Settings, type TableState } from '../state/index.ts';

type Fields = Readonly<Record<string, unknown>>;

export function choiceOf({ game, choices }: TableState): Choice {
  return choices[game.id] ?? { options: undefined, players: [], chosen: [] };
}

/** An option counts as chosen once the host has given it, at first, or changed it since. */
export function chooseOptions(step: Step, game: Game, given: unknown): void {
  const before = step.table.choices[game.id];
  const options = parseOptions(
    game,
    withPackOptions(game, given ?? before?.options ?? {}, packFor(step.table, game)?.content),
  );
  const isChosen = (name: string) => !before || !isSame((before.options as Fields)[name], (options as Fields)[name]);
  const chosen = new Set([...(before?.chosen ?? []), ...Object.keys(given ?? {}).filter(isChosen)]);
  step.add({ type: 'game', game: game.id, options, players: before?.players ?? [], chosen: [...chosen] });
}

interface Former {
  /** The ids of the players whose seats the options speak of. */
  readonly players: readonly number[];
  readonly sides?: Sides;
}

/** What a game starts on at this table, until the host chooses otherwise. */
export function suggestedFor(game: Game, { suggests, language }: Settings, players: number): Fields {
  return {
    ...(suggests && game.suggest?.(Math.min(players, game.players.max))),
    ...(language && game.speak?.(language)),
  };
}

/** The chosen options, as they suit a match of these players. */
export function optionsFor(table: TableState, players: readonly number[], former: Former = choiceOf(table)): unknown {
  const { game, settings } = table;
  const choice = choiceOf(table);
  let { options } = choice;
  if (game.reseat && !(isSame(players, former.players) && (!former.sides || isSame(players, choice.players)))) {
    const from = players.map((id) => (former.players.includes(id) ? former.players.indexOf(id) : null));
    options = game.reseat(options, { before: former.players.length, from, sides: former.sides });
  }
  const suggested = Object.entries(suggestedFor(game, settings, players.length));
  if (suggested.length === 0) return options;
  return { ...(options as Fields), ...Object.fromEntries(suggested.filter(([name]) => !choice.chosen.includes(name))) };
}

/** After the line-up has changed. */
export function fitOptions(step: Step, former?: Former): void {
  const { game, lineUp } = step.table;
  const before = choiceOf(step.table);
  const players = idsOf(lineUp);
  const options = optionsFor(step.table, players, former);
  const after = { options, players: game.reseat ? players : [], chosen: before.chosen };
  if (!isSame(before, after)) step.add({ type: 'game', game: game.id, ...after });
}
