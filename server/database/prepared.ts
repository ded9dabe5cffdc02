import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './store.ts';

/** Each length of a list is a statement of its own, so other lengths are compiled every time. */
const LENGTHS_KEPT = [128, 64, 32, 16, 8, 7, 6, 5, 4, 3, 2, 1, 0];

/** Cuts a list into a few whose statements are kept. */
export function inKeptLengths<Item>(items: Item[]): Item[][] {
  const parts: Item[][] = [];
  for (let start = 0; start < items.length; ) {
    const length = LENGTHS_KEPT.find((kept) => start + kept <= items.length) ?? 1;
    parts.push(items.slice(start, start + length));
    start += length;
  }
  return parts;
}

export interface PreparedQuery extends CompiledQuery {
  /** The same for every run of this SQL. */
  statementId: number;
  /** False if the caller has no use for the result, and so need not wait for it. */
  isAwaited: boolean;
}

export function isPrepared(query: CompiledQuery): query is PreparedQuery {
  return 'statementId' in query;
}

export type Build<Args extends unknown[], Row> = (db: Db, ...args: Args) => Compilable<Row>;

/** Stands for one value of the arguments while their query is compiled. */
class Slot {
  constructor(readonly index: number) {}

  [Symbol.toPrimitive]() {
    throw new Error('A prepared query may bind its arguments, but not compute with them.');
  }
}

/** Gathers the values, and gives a text that tells apart arguments that need different SQL. */
function shapeOf(argument: unknown, values: unknown[]): string | undefined {
  if (argument === undefined) return '-';
  if (argument === null || typeof argument !== 'object') {
    values.push(argument);
    return '?';
  }
  if (Array.isArray(argument) && !LENGTHS_KEPT.includes(argument.length)) return undefined;
  let shape = '(';
  for (const [key, part] of Object.entries(argument)) {
    const inner = shapeOf(part, values);
    if (!inner) return undefined;
    shape += key + inner;
  }
  return `${shape})`;
}

function withSlots(argument: unknown, nextSlot: () => Slot): unknown {
  if (argument === undefined) return undefined;
  if (argument === null || typeof argument !== 'object') return nextSlot();
  if (Array.isArray(argument)) return argument.map((part) => withSlots(part, nextSlot));
  const parts = Object.entries(argument).map(([key, part]) => [key, withSlots(part, nextSlot)]);
  return Object.fromEntries(parts);
}

let lastStatementId = 0;

function runnerOf<Args extends unknown[], Row>(build: Build<Args, Row>, isAwaited: boolean) {
  const kept = new Map<string, PreparedQuery>();

  function compile(db: Db, args: Args): PreparedQuery {
    let slots = 0;
    const query = build(db, ...(withSlots(args, () => new Slot(slots++)) as Args)).compile();
    return { ...query, statementId: ++lastStatementId, isAwaited };
  }

  return (db: Db, args: Args) => {
    const executor = db.getExecutor();
    const values: unknown[] = [];
    const shape = shapeOf(args, values);
    if (!shape) return executor.executeQuery<Row>(build(db, ...args).compile());

    const key = executor.adapter.constructor.name + shape;
    const query = kept.get(key) ?? compile(db, args);
    kept.set(key, query);
    const parameters = query.parameters.map((it) => (it instanceof Slot ? values[it.index] : it));
    return executor.executeQuery<Row>({ ...query, parameters });
  };
}

/**
 * A short, frequent query that finds its rows by an index. It is compiled and planned once, which
 * costs more than running it. `build` is given stand-ins for the values: it may bind them, and
 * see which are undefined, but nothing else.
 */
export function preparedRows<Args extends unknown[], Row>(build: Build<Args, Row>) {
  const run = runnerOf(build, true);
  return async (db: Db, ...args: Args): Promise<Row[]> => (await run(db, args)).rows;
}

/** As `preparedRows`, for one row at most. */
export function preparedRow<Args extends unknown[], Row>(build: Build<Args, Row>) {
  const run = runnerOf(build, true);
  return async (db: Db, ...args: Args): Promise<Row | undefined> => (await run(db, args)).rows[0];
}

/**
 * As `preparedRows`, for a step of a transaction that has no result. On PostgreSQL it travels with
 * the next query: that one sees its effect, or throws its error.
 */
export function preparedStep<Args extends unknown[]>(build: Build<Args, unknown>) {
  const run = runnerOf(build, false);
  return async (db: Db, ...args: Args): Promise<void> => void (await run(db, args));
}
