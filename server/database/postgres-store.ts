import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Db, Store } from './store.ts';

const DEADLOCK = '40P01';
const DEADLOCK_RETRIES = 5;
const CONNECT_TIMEOUT_MS = 10_000;

// Counts and positions are far below 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);
pg.types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export function createPool(connectionString: string, log: Logger, max = 10): pg.Pool {
  const pool = new pg.Pool({ connectionString, max, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  // Without listeners, a restart of the database would end the process.
  const report = (err: Error) => log.warn({ err }, 'A database connection was lost');
  pool.on('error', report);
  pool.on('connect', (client) => client.on('error', report));
  return pool;
}

export function openPostgresStore(url: string, log: Logger): Store {
  const open = (): Db =>
    new Kysely({ dialect: new PostgresDialect({ pool: createPool(url, log) }) });
  // Two pools, so that transactions waiting for a lock can never starve the reads.
  const reader = open();
  const writer = open();

  return {
    dialect: 'postgres',
    db: reader,
    async transaction(work) {
      for (let attempt = 0; ; attempt++) {
        try {
          return await writer.transaction().execute(work);
        } catch (error) {
          const deadlocked = error instanceof pg.DatabaseError && error.code === DEADLOCK;
          if (!deadlocked || attempt === DEADLOCK_RETRIES) throw error;
        }
      }
    },
    async lock(transaction, name) {
      await sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`.execute(transaction);
    },
    async close() {
      await Promise.all([reader.destroy(), writer.destroy()]);
    },
  };
}
