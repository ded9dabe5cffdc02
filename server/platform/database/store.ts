import type { Kysely } from 'kysely';
import type { Tables } from './tables.ts';

export type Db = Kysely<Tables>;

export type Row = Record<string, string | number | null>;

export interface Snapshot {
  db: Db;
  /** In the order they were made, so each comes after those that it refers to. */
  tables: string[];
  rows(table: string): AsyncIterable<Row>;
}

export interface Store {
  dialect: 'sqlite' | 'postgres';
  /** For reading what has been committed. */
  db: Db;
  /** `work` may run again after a deadlock, so it must do nothing but query. */
  transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Waits until no other transaction holds this name, then holds it until the end of this one. */
  lock(db: Db, name: string): Promise<void>;
  /** Lets `work` read the store as it is now, however long it takes and whatever is written. */
  snapshot(work: (snapshot: Snapshot) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}

/** True of errors that waiting may cure: a database that is restarting, unreachable or busy. */
export function isDatabaseDown(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return (
    /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|SQLITE_BUSY|57P0|08)/.test(code) ||
    /^Connection terminated|connection error|timeout exceeded when trying/.test(error.message)
  );
}
