import type { Command } from 'commander';
import { type Field, fieldsOf, jsonSchemasOf, readGame, shapesOf } from '#engine';
import { JSON_FLAG, type OutputFlags, report } from '#terminal';
import type { Product } from './product.ts';

export function addSchemaCommand(program: Command, { games }: Product): void {
  program
    .command('schema')
    .description("describe a game's view, moves, events and options, for a bot's writer")
    .argument('<game>', games.map(({ id }) => id).join(', '))
    .option(...JSON_FLAG)
    .action((id: string, flags: OutputFlags) => report(flags, jsonSchemasOf(readGame(games, id)), inWords));
}

function inWords({ options, move, event, view }: ReturnType<typeof jsonSchemasOf>): string {
  const seen = fieldsOf(view, ['options']).flatMap(linesOf);
  const parts = {
    View: seen.length > 0 ? seen : ['This game does not describe it. "replay FILE --view SEAT" prints one.'],
    Moves: shapesOf(move),
    Events: shapesOf(event),
    Options: fieldsOf(options).flatMap(linesOf),
  };
  return Object.entries(parts)
    .map(([title, lines]) => [title, ...lines].join('\n  '))
    .join('\n\n');
}

function linesOf({ path, type, description }: Field): string[] {
  return [`${path}: ${type}`, ...(description ? [`    ${description}`] : [])];
}
