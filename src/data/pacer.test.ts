import { Dexie, liveQuery } from 'dexie';
import { expect, onTestFinished, test, vi } from 'vitest';
import { transact } from '#src/db/transactions.ts';
import { createPacer } from './pacer.ts';

await vi.hoisted(() => import('fake-indexeddb/auto'));

async function watchCount() {
  const db = new Dexie(crypto.randomUUID(), { cache: 'disabled' });
  db.version(1).stores({ rows: '' });
  const rows = db.table('rows');
  const seen = { reads: 0, shown: [] };
  const pace = createPacer((count) => seen.shown.push(count));
  const read = async () => {
    seen.reads++;
    return transact(db, 'r', async () => (await rows.toArray()).length);
  };
  const subscription = liveQuery(async () => await pace(read)).subscribe();
  onTestFinished(() => subscription.unsubscribe());
  await expect.poll(() => seen.shown).toEqual([0]);
  return { db, rows, seen };
}

test('a burst of writes shares a few reads, and the query stays live after it', async () => {
  const { rows, seen } = await watchCount();
  await Promise.all(Array.from({ length: 100 }, (_, key) => rows.put('row', key)));
  await expect.poll(() => seen.shown.at(-1)).toBe(100);
  expect(seen.reads).toBeLessThan(5);
  await rows.delete(0);
  await expect.poll(() => seen.shown.at(-1)).toBe(99);
});

test('a result that has not changed is not shown again', async () => {
  const { rows, seen } = await watchCount();
  await rows.clear();
  await expect.poll(() => seen.reads).toBe(2);
  await rows.put('row', 1);
  await expect.poll(() => seen.shown).toEqual([0, 1]);
});

test('a query that had to reopen the database stays live', async () => {
  const { db, rows, seen } = await watchCount();
  await rows.put('row', 1).then(() => db.backendDB().close());
  await expect.poll(() => seen.shown).toEqual([0, 1]);
  await rows.put('row', 2);
  await expect.poll(() => seen.shown).toEqual([0, 1, 2]);
});
