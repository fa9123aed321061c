import { expectAccessible, expectNoScrolling } from '../support/checks.ts';
import { expect, test } from '../support/fixtures.ts';
import { gather } from '../support/group.ts';

const NAMES = Array.from({ length: 40 }, (_, seat) => `Maximiliana Wolfeschlegelste ${seat + 100}`);

test('the TV of 40 people counts down, ranks the teams, and turns from an old grid to a question', async ({
  device,
  server,
}) => {
  const group = await gather(server, 'borrowed-blueprint', NAMES, { options: { buildSeconds: 300 } });
  const tv = await device('tv');
  await group.goOn();
  const { cells } = (await group.see(NAMES[9])).view.mine.card;
  await group.move(NAMES[19], { type: 'move', piece: 'A', cell: cells.A });
  await group.goOn();
  await group.bring(tv, 'TV', 'tv');
  await expect(tv.getByText('Threads take the round')).toBeVisible();
  await expectNoScrolling(tv);

  await group.goOnUntil(({ view }) => view.stage === 'build');
  await group.move(NAMES[29], { type: 'ready' });
  const leader = tv.getByRole('main').getByRole('region').first();
  await expect(leader).toHaveText(/^Threads.*119 directs Ready.*129 builds.*1$/);
  await expect(tv.getByRole('main').getByText(/^2[6-9]\d$/)).toBeVisible();
  await expect(tv.getByText('Back in round 1')).toBeVisible();
  await expectNoScrolling(tv);
  await expectAccessible(tv);

  await expect(tv.getByText('Fair, or a slip?')).toBeVisible();
});
