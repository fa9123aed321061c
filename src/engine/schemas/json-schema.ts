import * as z from 'zod';
import type { Game } from '../game.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    // Every whole number has these bounds, which tell a reader nothing.
    override({ jsonSchema: part }) {
      if (part.minimum === Number.MIN_SAFE_INTEGER) delete part.minimum;
      if (part.maximum === Number.MAX_SAFE_INTEGER) delete part.maximum;
    },
  });
}

/** A view that its game does not describe may be anything. */
export function jsonSchemasOf({ schemas: { options, move, event, view = z.unknown() } }: Game) {
  return {
    options: jsonSchemaOf(options),
    move: jsonSchemaOf(move),
    event: jsonSchemaOf(event),
    view: jsonSchemaOf(view),
  };
}
