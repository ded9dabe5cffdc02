import { CompiledQuery } from 'kysely';
import type pg from 'pg';
import { postgresDb, runPipelined } from './postgres-queries.ts';
import { isPrepared } from './prepared.ts';
import type { Db } from './store.ts';

const COMMIT = CompiledQuery.raw('commit');
const ROLLBACK = CompiledQuery.raw('rollback');

/** Waits only for the answers that `work` needs. PostgreSQL runs the queries in the order sent. */
export async function inTransaction<Result>(
  pool: pg.Pool,
  begin: string,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  const client = await pool.connect();
  let hasEnded = false;
  /** After one failure PostgreSQL refuses the rest, and turns a commit into a rollback. */
  let firstFailure: unknown;

  const send = (query: CompiledQuery, isAwaited = false) =>
    runPipelined(client, query, isAwaited).catch((error: unknown) => {
      firstFailure ??= error;
      return { rows: [] };
    });

  async function ask(query: CompiledQuery) {
    const answer = await send(query, true);
    if (firstFailure) throw firstFailure;
    return answer;
  }

  const db = postgresDb(async (query) => {
    // The connection may be another transaction's by now.
    if (hasEnded) throw new Error('This transaction has ended.');
    if (!isPrepared(query) || query.isAwaited) return ask(query);
    void send(query);
    return { rows: [] };
  });

  let isBroken = false;
  try {
    void send(CompiledQuery.raw(begin));
    const result = await work(db).finally(() => {
      hasEnded = true;
    });
    await ask(COMMIT);
    return result;
  } catch (error) {
    await runPipelined(client, ROLLBACK).catch(() => {
      isBroken = true;
    });
    throw error;
  } finally {
    client.release(isBroken);
  }
}
