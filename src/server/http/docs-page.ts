/** An OpenAPI document as a page to read, with no scripts and nothing fetched. */
import { fieldsOf, type JsonSchema as Schema } from '#engine';

interface Operation {
  readonly summary?: string;
  readonly security?: readonly object[];
  readonly parameters?: readonly { readonly in: string; readonly name: string }[];
  readonly requestBody?: Content;
  readonly responses?: Readonly<Record<string, Content>>;
}

interface Content {
  readonly content?: { readonly 'application/json'?: { readonly schema: Schema } };
}

interface ApiDocument {
  readonly paths?: object;
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> };
}

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; background: #f6efe2; color: #2a211b; }
  @media (prefers-color-scheme: dark) { :root { background: #1d1815; color: #f6efe2; } }
  h1, h2 { font-family: Georgia, serif; }
  a { color: inherit; }
  body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; }
  h3 { margin: 1rem 0 0; padding-top: 1rem; border-top: 1px solid #8884; font: 600 1rem ui-monospace, monospace; }
  h3, code { overflow-wrap: anywhere; }
  p { margin: 0.25rem 0; }
  dt { margin-top: 0.5rem; overflow-wrap: anywhere; }
  dt code { font-weight: 600; }
  dd { margin-left: 1rem; }
  summary { padding: 0.25rem 0; cursor: pointer; }
  pre { padding: 0.75rem; background: #8882; font-size: 0.85rem; white-space: pre-wrap; overflow-wrap: anywhere; }`;

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function prose(text: string): string {
  return escaped(text).replace(/`(.+?)`/g, '<code>$1</code>');
}

/** An object's keys at a glance: `{game, options?}`. */
function outline({ properties, required = [] }: Schema): string {
  if (!properties) return '';
  const keys = Object.keys(properties).map((key) => (required.includes(key) ? key : `${key}?`));
  return ` <code>{${escaped(keys.join(', '))}}</code>`;
}

function folded(title: string, schema?: Schema): string {
  if (!schema) return '';
  return `<details><summary>${escaped(title)}${outline(schema)}</summary><pre>${escaped(JSON.stringify(schema, null, 2))}</pre></details>`;
}

function fieldByField(title: string, schema: Schema): string {
  const fields = fieldsOf(schema, ['options']).map(
    ({ path, type, description }) =>
      `<dt><code>${escaped(path)}</code> <small>${escaped(type)}</small></dt><dd>${prose(description)}</dd>`,
  );
  return `<details><summary>${escaped(title)}, field by field</summary><dl>${fields.join('')}</dl></details>`;
}

function section(path: string, method: string, operation: Operation): string {
  const { summary = '', security = [], parameters = [], requestBody, responses = {} } = operation;
  const schemaIn = (part?: Content) => part?.content?.['application/json']?.schema;
  const query = parameters.filter((parameter) => parameter.in === 'query').map(({ name }) => `[?${name}=]`);
  const answers = Object.entries(responses).filter(([status]) => status !== 'default');
  return `<h3>${escaped(`${method.toUpperCase()} ${path}${query.join('')}`)}</h3>
    <p>${prose(summary)}${security.length === 1 ? ' Needs a token.' : ''}</p>
    ${folded('Body', schemaIn(requestBody))}
    ${answers.map(([status, answer]) => folded(`Answer (${status})`, schemaIn(answer))).join('')}`;
}

export function docsPage({ paths = {}, components }: ApiDocument): string {
  const routes = Object.entries(paths).flatMap(([path, methods]: [string, Record<string, Operation>]) =>
    Object.entries(methods).map(([method, operation]) => section(path, method, operation)),
  );
  const games = Object.entries(components.schemas).map(
    ([name, schema]) => folded(name, schema) + (name.endsWith('.view') ? fieldByField(name, schema) : ''),
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Paravent API</title>
<style>${STYLE}</style>
<main>
  <h1>Paravent API</h1>
  <p>JSON in and out. Make up a random token of 32 characters or more, and send it as
    <code>Authorization: Bearer TOKEN</code>. An error is <code>{error: {code, message}}</code>.</p>
  <p><a href="?json">The same as an OpenAPI document</a></p>
  <h2>Routes</h2>${routes.join('')}
  <h2>Each game's options, moves, events and view</h2>${games.join('')}
</main>
</html>`;
}
