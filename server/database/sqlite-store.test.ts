import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { adsOfARegular } from '../moderation/holds.ts';
import { migrate } from './migrate.ts';
import { openSqliteStore, sqlitePath } from './sqlite-store.ts';

async function newStore() {
  const folder = mkdtempSync(join(tmpdir(), 'joutia-store-'));
  const store = openSqliteStore(folder, pino());
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });
  await migrate(store);
  return { store, path: sqlitePath(folder) };
}

test('a read beside a transaction sees none of it until the commit', async () => {
  const { store } = await newStore();
  const read = () => store.db.selectFrom('generated_values').select('name').execute();
  const during = await store.transaction(async (db) => {
    await db.insertInto('generated_values').values({ name: 'new', value: '' }).execute();
    return read();
  });
  expect([during, await read()]).toEqual([[], [{ name: 'new' }]]);
});

test('the reading side cannot write', async () => {
  const { store } = await newStore();
  await expect(store.db.deleteFrom('jobs').execute()).rejects.toThrow('readonly');
});

test('the log is copied into the database with no further write', async () => {
  const { store, path } = await newStore();
  const value = 'x'.repeat(1_000_000);
  await store.transaction((db) =>
    db.insertInto('generated_values').values({ name: 'large', value }).execute(),
  );
  await expect.poll(() => statSync(path).size, { timeout: 20_000 }).toBeGreaterThan(value.length);
});

test("the check of a new ad's price reads its owner's ads, not everybody's", async () => {
  const { store } = await newStore();
  const plan = await adsOfARegular(store.db, 'owner', 'vehicles').explain(
    undefined,
    sql`query plan`,
  );
  expect(plan).toMatchObject([{ detail: expect.stringContaining('listings_of_owner') }]);
});
