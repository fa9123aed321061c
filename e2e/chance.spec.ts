import { button } from './support/controls.ts';
import { expect, test as seeded } from './support/fixtures.ts';
import { pool } from './support/games/blueprints.ts';
import { gather } from './support/group.ts';
import { CLI } from './support/server.ts';
import { start } from './support/table.ts';

const live = seeded.extend({ cli: [CLI, { scope: 'worker' }], seed: null });

/** How many different deals two games get, on the server and in the browser. */
async function dealsIn({ server, device }) {
  const [served, local] = [new Set(), new Set()];
  for (const page of [await device(), await device()]) {
    const group = await gather(server, 'blueprints', ['Ada', 'Ben']);
    served.add(JSON.stringify((await group.see()).view.pool));
    await page.goto('./#/pass/blueprints');
    await start(page);
    await button(page, /^I’m/).click();
    local.add(await pool(page).ariaSnapshot());
  }
  return [served.size, local.size];
}

seeded('these tests play known games', async ({ server, device }) => {
  expect(await dealsIn({ server, device })).toEqual([1, 1]);
});

live('the product, as people run it, deals each game afresh', async ({ server, device }) => {
  expect(await dealsIn({ server, device })).toEqual([2, 2]);
});
