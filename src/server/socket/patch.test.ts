import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { tableView, Viewpoints } from '../../table/index.ts';
import { hide, sitDown } from '../../table/testing/sit-down.ts';
import { patchesBetween } from './patch.ts';

const viewIn = (snapshot, key) => tableView(snapshot.table, { key }, snapshot);

test("what was worked out for one viewer does not shape another's patch", async () => {
  const { liveTable, act, move, idOf, see } = await sitDown();
  const snapshot = () => ({ table: liveTable.table, id: 'table', code: null, connected: liveTable.connected });
  const changes = [
    () => move('Ada', hide(1)),
    // The claimant then gets the audience's view, having had one of their own.
    () => act('new phone', { type: 'claim', person: idOf('Ben') }),
    () => act('Ada', { type: 'remove', person: see('new phone').person }),
  ];
  for (const change of changes) {
    const before = snapshot();
    await change();
    const [after, views] = [snapshot(), new Viewpoints(before.table, before)];
    const patchFor = patchesBetween(views, new Viewpoints(after.table, after, views));
    for (const key of [null, 'Ada', 'Ben', 'new phone']) {
      const { newDocument } = jsonPatch.applyPatch(viewIn(before, key), patchFor({ key }), true, false);
      expect(newDocument).toEqual(viewIn(snapshot(), key));
    }
  }
});
