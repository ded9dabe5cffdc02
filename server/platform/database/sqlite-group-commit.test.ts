import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openSqliteStore } from './sqlite-store.ts';

async function storeOfNumbers() {
  // A stopped clock keeps all that waits in one group, however slow the machine is.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const folder = mkdtempSync(join(tmpdir(), 'joutia-group-'));
  const store = openSqliteStore(folder, pino());
  onTestFinished(async () => {
    clock.mockRestore();
    await store.close();
    rmSync(folder, { recursive: true });
  });
  const run = (...statements: string[]) =>
    store.transaction(async (db) => {
      for (const statement of statements) await sql.raw(statement).execute(db);
    });
  await run('create table numbers (n integer primary key)');
  const committed = async () =>
    (await sql`select n from numbers`.execute(store.db)).rows.map(({ n }) => n);
  return { run, committed };
}

const add = (n: number) => `insert into numbers values (${n})`;
const statusesOf = async (calls) => (await Promise.allSettled(calls)).map(({ status }) => status);

test('transactions that wait together are all committed before the first is answered', async () => {
  const { run, committed } = await storeOfNumbers();
  const [seenByFirst] = await Promise.all([run(add(1)).then(committed), run(add(2)), run(add(3))]);
  expect(seenByFirst).toEqual([1, 2, 3]);
});

test('a transaction that fails is undone alone, wherever it stands in its group', async () => {
  const { run, committed } = await storeOfNumbers();
  const calls = [run(add(1), add(1)), run(add(2)), run(add(3), add(2)), run(add(4))];
  expect(await statusesOf(calls)).toEqual(['rejected', 'fulfilled', 'rejected', 'fulfilled']);
  expect(await committed()).toEqual([2, 4]);
});

test('when the database undoes a whole group, none of it is reported as done', async () => {
  const { run, committed } = await storeOfNumbers();
  const calls = [run(add(1)), run('insert or rollback into numbers values (1)'), run(add(2))];
  expect(await statusesOf(calls)).toEqual(['rejected', 'rejected', 'fulfilled']);
  expect(await committed()).toEqual([2]);
});
