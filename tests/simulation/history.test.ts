import { expect, test } from 'vitest';
import { applyChanges } from '#src/db/apply-changes.ts';
import { CURRENT } from '#src/db/database.ts';
import { loadThreads } from '#workers/feed/history.ts';
import { fetchSnapshot } from '#workers/feed/snapshot.ts';
import { scenes } from './scene.ts';

const scene = scenes();

test('a page that a frozen tab gets after a new login does not pass for the whole thread', async () => {
  const { device, tab, buyer, as, reply, texts } = await scene();
  tab.kill();
  const replica = { db: device.db, userId: buyer.id };
  const send = async ({ method, path }) => ({ data: await as(buyer, method, path) });
  async function startAfresh() {
    const { at, changes } = await fetchSnapshot(send);
    const replaces = await device.db.cursor.get(CURRENT);
    await applyChanges(replica, changes, { via: 'snapshot', at, replaces });
  }

  await startAfresh();
  const meanwhile = [() => reply('Newer').then(startAfresh)];
  await loadThreads(replica, async (call) => {
    const page = await send(call);
    await meanwhile.pop()?.();
    return page;
  });
  expect(await texts()).toEqual(['Newer']);
});
