/** Schemas as other programs read them, and as people do. */
export { type Field, fieldsOf, shapesOf } from './fields.ts';
export { type JsonSchema, jsonSchemaOf, jsonSchemasOf } from './json-schema.ts';
