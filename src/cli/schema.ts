import type { Command } from 'commander';
import { inWords } from '#base';
import {
  adviceFor,
  type Field,
  fieldsOf,
  formatValue,
  type Game,
  jsonSchemasOf,
  type OptionInfo,
  optionsIn,
  readGame,
  shapesOf,
} from '#engine';
import { JSON_FLAG, type OutputFlags, report } from '#terminal';
import type { Product } from './product.ts';

export function addSchemaCommand(program: Command, { games }: Product): void {
  program
    .command('schema')
    .description("describe a game's view, moves, events and options, for a bot's writer")
    .argument('<game>', games.map(({ id }) => id).join(', '))
    .option(...JSON_FLAG)
    .action((id: string, flags: OutputFlags) => {
      const game = readGame(games, id);
      report(flags, jsonSchemasOf(game), (schemas) => described(game, schemas));
    });
}

function described(game: Game, { options, move, event, view }: ReturnType<typeof jsonSchemasOf>): string {
  const seen = fieldsOf(view, ['options']).flatMap(linesOf);
  const known = optionsIn(game.schemas.options);
  const parts = {
    View: seen.length > 0 ? seen : ['This game does not describe it. "replay FILE --view SEAT" prints one.'],
    Moves: shapesOf(move),
    Events: shapesOf(event),
    Options: fieldsOf(options).flatMap((field) => [
      ...linesOf(field),
      ...known.filter(({ key }) => key === field.path).map(rangeOf),
    ]),
  };
  return Object.entries(parts)
    .map(([title, lines]) => [title, ...lines].join('\n  '))
    .join('\n\n');
}

function linesOf({ path, type, description }: Field): string[] {
  return [`${path}: ${type}`, ...(description ? [`    ${description}`] : [])];
}

function rangeOf({ schema, usual }: OptionInfo): string {
  return `    ${inWords(adviceFor(schema, usual))}${usual === undefined ? '' : ` Default: ${formatValue(usual)}`}`;
}
