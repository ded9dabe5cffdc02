import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { migrate } from './migrate.ts';
import { openSqliteStore } from './sqlite-store.ts';

async function newStore() {
  const folder = mkdtempSync(join(tmpdir(), 'joutia-store-'));
  const store = openSqliteStore(folder);
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });
  await migrate(store);
  return store;
}

test('a read beside a transaction sees none of it until the commit', async () => {
  const store = await newStore();
  const read = () => store.db.selectFrom('generated_values').select('name').execute();
  const during = await store.transaction(async (db) => {
    await db.insertInto('generated_values').values({ name: 'new', value: '' }).execute();
    return read();
  });
  expect([during, await read()]).toEqual([[], [{ name: 'new' }]]);
});

test('the reading side cannot write', async () => {
  const store = await newStore();
  await expect(store.db.deleteFrom('jobs').execute()).rejects.toThrow('readonly');
});

test('SQLite is 3.51.3 or later: before it, a checkpoint beside a commit could lose that commit', async () => {
  const store = await newStore();
  const { rows } = await sql`select sqlite_version() as version`.execute(store.db);
  expect(rows[0].version.localeCompare('3.51.3', 'en', { numeric: true })).toBeGreaterThanOrEqual(
    0,
  );
});
