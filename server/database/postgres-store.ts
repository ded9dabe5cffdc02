import { sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import { gathered } from './gathered.ts';
import { sharedLookups } from './postgres-lookups.ts';
import { isOutdatedStatement, postgresDb, runOn } from './postgres-queries.ts';
import { inTransaction } from './postgres-transaction.ts';
import { inKeptLengths, isPrepared, preparedStep } from './prepared.ts';
import type { Db, Row, Store } from './store.ts';

const DEADLOCK = '40P01';
const RETRIES = 5;
const CONNECT_TIMEOUT_MS = 10_000;
/** A shared connection that has died without notice is given up after this long. */
const LOOKUP_TIMEOUT_MS = 30_000;

// Counts and positions are far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export function createPool(
  connectionString: string,
  log: Logger,
  max: number,
  config?: pg.PoolConfig,
): pg.Pool {
  const pool = new pg.Pool({
    max,
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    ...config,
  });
  // Without listeners, a restart of the database would end the process.
  const report = (err: Error) => log.warn({ err }, 'A database connection was lost');
  pool.on('error', report);
  pool.on('connect', (client) => client.on('error', report));
  return pool;
}

/** A prepared query keeps its plan, which must not be a scan just because its table began small. */
const BY_INDEX = 'set enable_seqscan = off; set jit = off';
/** Nor may a join start from a table that was empty: lookups join row by row, as they are written. */
const AS_WRITTEN = `${BY_INDEX}; set plan_cache_mode = force_generic_plan; set join_collapse_limit = 1;
  set enable_hashjoin = off; set enable_mergejoin = off; set enable_material = off`;

function createPreparedPool(
  url: string,
  log: Logger,
  planning: string,
  config: pg.PoolConfig & { max: number },
) {
  const pool = createPool(url, log, config.max, { ...config, pipeline: true });
  pool.on('connect', (client) =>
    client
      .query(planning)
      .catch((err) => log.warn({ err }, 'A database connection could not be tuned')),
  );
  return pool;
}

const lockInOrder = preparedStep((db, names: string[]) =>
  db.selectNoFrom(
    names.map((name, at) => sql`pg_advisory_xact_lock(hashtextextended(${name}, 0))`.as(`l${at}`)),
  ),
);

/** Sorted, so that two transactions that want several of the same cannot deadlock. */
const takeLock = gathered(async (db, names: string[]) => {
  for (const part of inKeptLengths(names.sort())) await lockInOrder(db, part);
});

const limitLockWaits = preparedStep((db, ms: number) =>
  db.selectNoFrom(sql`set_config('lock_timeout', ${ms}, true)`.as('limit')),
);

export function openPostgresStore(url: string, log: Logger): Store {
  // Apart, so that transactions waiting for a lock can never starve the reads.
  const readers = createPool(url, log, 9);
  const writers = createPreparedPool(url, log, BY_INDEX, { max: 10 });
  const lookups = sharedLookups(
    createPreparedPool(url, log, AS_WRITTEN, { max: 1, query_timeout: LOOKUP_TIMEOUT_MS }),
  );

  return {
    dialect: 'postgres',
    db: postgresDb((query) => (isPrepared(query) ? lookups.run(query) : runOn(readers, query))),
    async transaction(work) {
      for (let attempt = 0; ; attempt++) {
        try {
          return await inTransaction(writers, 'begin', work);
        } catch (error) {
          const deadlocked = error instanceof pg.DatabaseError && error.code === DEADLOCK;
          if (!(deadlocked || isOutdatedStatement(error)) || attempt === RETRIES) throw error;
        }
      }
    },
    lock: takeLock,
    limitLockWaits,
    snapshot: (work) =>
      inTransaction(writers, 'begin isolation level repeatable read', async (db) => {
        const listed = sql<{ name: string }>`
          select relname as name from pg_class
          where relkind = 'r' and relpersistence = 'p'
            and relnamespace = current_schema()::regnamespace
          order by oid`;
        const tables = (await listed.execute(db)).rows.map(({ name }) => name);
        await work({ db, tables, rows: (table) => streamRows(db, table) });
      }),
    async close() {
      await Promise.all([readers.end(), writers.end(), lookups.close()]);
    },
  };
}

async function* streamRows(db: Db, table: string): AsyncIterable<Row> {
  await sql`declare source no scroll cursor for select * from ${sql.table(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch 500 from source`.execute(db);
    if (rows.length === 0) break;
    yield* rows;
  }
  await sql`close source`.execute(db);
}
