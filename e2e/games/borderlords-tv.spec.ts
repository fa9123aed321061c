import { expectAccessible, expectNoScrolling } from '../support/checks.ts';
import { heading } from '../support/controls.ts';
import { expect, test } from '../support/fixtures.ts';
import { gather } from '../support/group.ts';
import { hurryTo } from '../support/table.ts';

const NAMES = ['Ada', 'Ben', 'Cy', 'Di'].map((name) => name.padEnd(32, ' Featherstonehaugh-Montmorency'));

test('the TV holds four long names, marks who has locked in, and can do without memory aids', async ({
  device,
  server,
}) => {
  const [ada, ben] = NAMES;
  const group = await gather(server, 'borderlords', NAMES, { options: { seconds: null, rewards: 'ranked' } });
  await group.goOnUntil(({ view }) => view.round === 1);
  for (const name of NAMES) await group.move(name);
  const tv = await device('tv');
  await tv.clock.install();
  await group.bring(tv, ada, 'tv');
  await hurryTo(heading(tv, 'Pay your tribute'));

  await group.move(ben);
  const isLockedIn = { has: tv.getByRole('img', { name: 'Locked in' }) };
  await expect(tv.getByRole('list', { name: 'The players' }).getByRole('listitem').filter(isLockedIn)).toContainText(
    ben,
  );
  const ledger = tv.getByRole('table', { name: 'Gathered so far' });
  await expect(ledger).toBeVisible();
  await expectNoScrolling(tv);

  await group.act(ada, { type: 'configure', aids: false });
  await expect(heading(tv, 'Left for the next round')).toBeVisible();
  await expect(ledger).toBeHidden();
  await expectNoScrolling(tv);
  await expectAccessible(tv);
});
