import { type Build, inKeptLengths, preparedRows, preparedStep } from './prepared.ts';
import type { Db } from './store.ts';

/** After every promise that can go on has done so, but before any other event is let in. */
const endOfTurn = () => new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));

/** Calls that are made side by side on one database share one run, whose result each of them gets. */
export function gathered<Item, Result>(runAll: (db: Db, items: Item[]) => Promise<Result>) {
  const open = new Map<Db, { items: Item[]; result: Promise<Result> }>();

  function start(db: Db) {
    const items: Item[] = [];
    const result = endOfTurn().then(() => {
      open.delete(db);
      return runAll(db, items);
    });
    open.set(db, { items, result });
    return { items, result };
  }

  return (db: Db, item: Item): Promise<Result> => {
    const { items, result } = open.get(db) ?? start(db);
    items.push(item);
    return result;
  };
}

/**
 * A prepared query that is written for many keys and called for one. Work that runs side by side,
 * as in `transactShared`, so costs one statement and not one each.
 */
export function gatheredRows<Key, Row>(
  build: Build<[keys: Key[]], Row>,
  belongs: (row: NoInfer<Row>, key: NoInfer<Key>) => boolean,
) {
  const run = preparedRows(build);
  const runAll = gathered(async (db, keys: Key[]) => {
    const parts = inKeptLengths([...new Set(keys)]);
    return (await Promise.all(parts.map((part) => run(db, part)))).flat();
  });
  return async (db: Db, key: Key) => (await runAll(db, key)).filter((row) => belongs(row, key));
}

/** As `gatheredRows`, for the one row that has an id. */
export function gatheredById<Row extends { id: string }>(build: Build<[ids: string[]], Row>) {
  const find = gatheredRows(build, (row, id) => row.id === id);
  return async (db: Db, id: string): Promise<Row | undefined> => (await find(db, id))[0];
}

/** As `gatheredRows`, for a `preparedStep`. */
export function gatheredStep<Item>(build: Build<[items: Item[]], unknown>) {
  const run = preparedStep(build);
  return gathered(async (db, items: Item[]) => {
    for (const part of inKeptLengths(items)) await run(db, part);
  });
}
