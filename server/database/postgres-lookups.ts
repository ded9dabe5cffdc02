import type { CompiledQuery } from 'kysely';
import type pg from 'pg';
import { isOutdatedStatement, runPipelined } from './postgres-queries.ts';

/**
 * Prepared reads share one connection, and do not wait for each other's answers. So they never
 * queue behind a slow query, and a crowd of them costs few packets.
 */
export function sharedLookups(pool: pg.Pool) {
  let shared: Promise<pg.PoolClient> | undefined;

  async function connect() {
    try {
      const client = await pool.connect();
      client.once('error', () => {
        if (pool.ending) return;
        shared = undefined;
        client.release(true);
      });
      return client;
    } catch (error) {
      shared = undefined;
      throw error;
    }
  }

  async function runOnce(query: CompiledQuery) {
    shared ??= connect();
    return runPipelined(await shared, query);
  }

  return {
    run: (query: CompiledQuery) =>
      runOnce(query).catch((error: unknown) => {
        if (!isOutdatedStatement(error)) throw error;
        return runOnce(query);
      }),
    async close() {
      const [held] = await Promise.allSettled([shared]);
      if (held.status === 'fulfilled') held.value?.release();
      await pool.end();
    },
  };
}
