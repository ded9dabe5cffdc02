import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { gatheredRows, gatheredStep } from '#server/database/gathered.ts';
import { preparedRow, preparedRows, preparedStep } from '#server/database/prepared.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();

const insert = preparedStep((db, name: string, value: string) =>
  db.insertInto('generated_values').values({ name, value }),
);
const find = preparedRow((db, name: string) =>
  db.selectFrom('generated_values').selectAll().where('name', '=', name),
);

test('each run binds its own values, whatever the length of a list or the arguments left out', async () => {
  const { store, db } = server.context();
  const names = Array.from({ length: 12 }, (_, at) => `name ${at}`);
  await store.transaction(async (db) => {
    for (const [at, name] of names.entries()) await insert(db, name, at % 2 ? 'odd' : 'even');
  });
  const select = preparedRows((db, wanted: string[], { value }: { value?: string }) =>
    db
      .selectFrom('generated_values')
      .select('name')
      .$if(value !== undefined, (query) => query.where('value', '=', value))
      .where('name', 'in', wanted),
  );
  expect(await select(db, ['name 0', 'name 1'], { value: 'odd' })).toEqual([{ name: 'name 1' }]);
  expect(await select(db, ['name 2', 'name 3'], { value: 'even' })).toEqual([{ name: 'name 2' }]);
  expect(await select(db, ['name 2', 'name 3'], {})).toHaveLength(2);
  expect(await select(db, ['name 4'], {})).toHaveLength(1);
  expect(await select(db, names, { value: 'odd' })).toHaveLength(6);
});

test('a query that computes with an argument fails, and does not keep its first value', async () => {
  const wrong = preparedRows((db, start: string) =>
    db.selectFrom('generated_values').selectAll().where('name', 'like', `${start}%`),
  );
  await expect(wrong(server.context().db, 'a')).rejects.toThrow('not compute');
});

test('a step is seen by the next query, and a failed last step undoes its transaction', async () => {
  const { store, db } = server.context();
  const twice = store.transaction(async (db) => {
    await insert(db, 'twice', 'first');
    expect(await find(db, 'twice')).toMatchObject({ value: 'first' });
    await insert(db, 'twice', 'second');
  });
  await expect(twice).rejects.toThrow(/unique/i);
  expect(await find(db, 'twice')).toBeUndefined();
});

test('a prepared query goes on working when a migration adds a column', async () => {
  const { store, db } = server.context();
  const readBothWays = async () => [
    await store.transaction((db) => find(db, 'kept')),
    await find(db, 'kept'),
  ];
  await store.transaction((db) => insert(db, 'kept', 'yes'));
  await readBothWays();
  await store.transaction((db) => sql`alter table generated_values add note text`.execute(db));
  expect(await readBothWays()).toMatchObject([{ value: 'yes' }, { value: 'yes' }]);
});

test.each([1, 2, 9, 27, 300])('%i gathered calls each get their own rows', async (count) => {
  const { store, db } = server.context();
  const add = gatheredStep((db, rows) => db.insertInto('generated_values').values(rows));
  const lookUp = gatheredRows(
    (db, names) =>
      db.selectFrom('generated_values').select(['name', 'value']).where('name', 'in', names),
    (row, name) => row.name === name,
  );
  const rows = Array.from({ length: count }, (_, at) => ({
    name: `${count} ${at}`,
    value: `${at}`,
  }));
  await store.transaction((db) => Promise.all(rows.map((row) => add(db, row))));
  const names = ['absent', rows[0].name, ...rows.map(({ name }) => name)];
  const found = await Promise.all(names.map((name) => lookUp(db, name)));
  expect(found).toEqual([[], [rows[0]], ...rows.map((row) => [row])]);
});
