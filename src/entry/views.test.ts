/** After a change to a view's schema, `npx vitest run entry/views --update` writes the manual's page again. */
import { expect, test } from 'vitest';
import { addSchemaCommand } from '../cli/schema.ts';
import { runHere } from '../cli/testing/here.ts';
import { playGame } from '../engine/play-game.ts';
import { readGame } from '../engine/record.ts';
import { fieldsOf, jsonSchemaOf, jsonSchemasOf, shapesOf } from '../engine/schemas/index.ts';
import { bareHands } from '../lab/testing/hands.ts';
import { docsPage } from '../server/http/docs-page.ts';
import { games } from './games.ts';

/** Names a square, gives up a piece for it, and points to its own message at the check. */
function careless({ stage, mine, checks }) {
  if (stage === 'check' && checks.at(-1).benches[0].flags.length === 0) return { type: 'flag', team: 0, clue: 0 };
  if (stage !== 'build') return { type: 'ready' };
  if (mine.job === 'builder' && !mine.grid.A) return { type: 'move', piece: 'A', cell: 'B2' };
  if (mine.job !== 'director') return null;
  if (mine.choicesOwed > 0) return { type: 'forfeit', piece: 'C' };
  return mine.acts.some(({ type }) => type === 'say') ? null : { type: 'say', text: 'Look at B2' };
}

test.each([
  ['blueprints', ['easy', 'random'], { rounds: 2 }],
  ['blueprints', ['easy', 'easy', 'easy', 'random'], { rounds: 1, buildingSize: 4 }],
  ['borderlords', ['random', 'random'], {}],
  ['borderlords', ['random', 'random', 'random'], { tribes: 3, supplyDice: 3, openTribute: true, rewards: 'ranked' }],
  ['borrowed-blueprint', ['hard', 'hard'], { rounds: 1, pieces: 3 }],
  ['borrowed-blueprint', Array(5).fill(careless), { rounds: 2 }],
])('every view of %s fits its schema (%#)', (id, bots, options) => {
  const game = readGame(games, id);
  for (const state of playGame(game, { bots, options, seed: 1 }).states) {
    for (const viewer of ['audience', ...bots.keys()]) {
      const sent = JSON.parse(JSON.stringify(game.view(state, viewer)));
      expect(game.schemas.view.safeParse(sent).error).toBeUndefined();
    }
  }
});

const viewFields = (game) => fieldsOf(jsonSchemasOf(game).view, ['options']);

test.each(games)("each field of $title's view is described, in the command and on the API's page", async (game) => {
  const printed = await runHere(addSchemaCommand, { games }, ['schema', game.title]);
  const page = docsPage({ components: { schemas: { 'game.view': jsonSchemaOf(game.schemas.view) } } });
  expect(viewFields(game).length).toBeGreaterThan(25);
  for (const { path, type, description } of viewFields(game)) {
    expect(description, path).toMatch(/\w.*\.$/);
    expect(printed).toContain(`${path}: ${type}\n      ${description}`);
    expect(page).toContain(`<code>${path}</code>`);
  }
});

test('a game that does not describe its view still has all four schemas', async () => {
  const schema = (...flags) => runHere(addSchemaCommand, { games: [bareHands] }, ['schema', 'hands', ...flags]);
  const $schema = expect.stringContaining('json-schema.org');
  const { view, ...rest } = JSON.parse(await schema('--json'));
  expect(view).toEqual({ $schema });
  expect(rest).toMatchObject({
    options: { $schema },
    move: { $schema, required: ['type', 'hand'] },
    event: { $schema },
  });
  expect(await schema()).toContain('Moves\n  {type: "show", hand: "rock" | "paper" | "scissors"}');
});

test("the manual's page is made from the schemas", async () => {
  const sections = games.map((game) => [
    `## ${game.title}`,
    '',
    '| Field | Type | Meaning |\n|---|---|---|',
    ...viewFields(game).map(
      ({ path, type, description }) => `| \`${path}\` | \`${type.replaceAll('|', '\\|')}\` | ${description} |`,
    ),
    '',
    `Its [rules](${game.id}.md) say when each move is legal.`,
    '',
    ['```', ...shapesOf(jsonSchemasOf(game).move), '```'].join('\n'),
    '',
  ]);
  const page = [
    '# Views and moves',
    '',
    'What [a bot](writing-a-bot.md) is shown in each game, and what it may answer. `paravent schema GAME` prints the same, with',
    'the events and options. In a field, `[]` is any item of a list and `*` any key. What has a `?` may be missing.',
    '',
    ...sections.flat(),
  ];
  await expect(page.join('\n')).toMatchFileSnapshot('../../docs/guide/views.md');
});

test("schema gives each option's range and default", async () => {
  const printed = await runHere(addSchemaCommand, { games }, ['schema', 'borderlords']);
  expect(printed).toContain('Tribes\n      Give a whole number from 2 to 5. Default: 5');
});
