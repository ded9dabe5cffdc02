import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Db, Row, Store } from './store.ts';

const DEADLOCK = '40P01';
const RETRIES = 5;
const CONNECTIONS = 10;
const CONNECT_TIMEOUT_MS = 10_000;

// Counts and positions are far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export function createPool(connectionString: string, log: Logger, config: pg.PoolConfig): pg.Pool {
  const pool = new pg.Pool({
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

export function openPostgresStore(url: string, log: Logger): Store {
  const connect = (): Db =>
    new Kysely({
      dialect: new PostgresDialect({ pool: createPool(url, log, { max: CONNECTIONS }) }),
    });
  // Apart, so that transactions waiting for a lock can never starve the reads.
  const [readers, writers] = [connect(), connect()];

  return {
    dialect: 'postgres',
    db: readers,
    async transaction(work) {
      for (let attempt = 0; ; attempt++) {
        try {
          return await writers.transaction().execute(work);
        } catch (error) {
          const deadlocked = error instanceof pg.DatabaseError && error.code === DEADLOCK;
          if (!deadlocked || attempt === RETRIES) throw error;
        }
      }
    },
    async lock(db, name) {
      await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(db);
    },
    snapshot: (work) =>
      writers
        .transaction()
        .setIsolationLevel('repeatable read')
        .execute(async (db) => {
          const listed = sql<{ name: string }>`
          select relname as name from pg_class
          where relkind = 'r' and relpersistence = 'p'
            and relnamespace = current_schema()::regnamespace
          order by oid`;
          const tables = (await listed.execute(db)).rows.map(({ name }) => name);
          await work({ db, tables, rows: (table) => streamRows(db, table) });
        }),
    async close() {
      await Promise.all([readers.destroy(), writers.destroy()]);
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
