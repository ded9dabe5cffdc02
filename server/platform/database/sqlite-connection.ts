import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Db } from './store.ts';

const STATEMENTS_KEPT = 500;

export interface SqliteConnection {
  db: Db;
  raw: Database.Database;
  prepare(sql: string): Database.Statement;
}

export function sqliteDb(prepare: SqliteConnection['prepare']): Db {
  // Connections are closed through `raw`.
  return new Kysely({ dialect: new SqliteDialect({ database: { prepare, close() {} } }) });
}

export function connectSqlite(path: string, pragmas: string[]): SqliteConnection {
  const raw = new Database(path);
  for (const pragma of pragmas) raw.pragma(pragma);

  // Preparing costs more than running most of our queries.
  const statements = new Map<string, Database.Statement>();
  function prepare(sql: string): Database.Statement {
    if (statements.size >= STATEMENTS_KEPT) statements.clear();
    const statement = statements.get(sql) ?? raw.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  return { db: sqliteDb(prepare), raw, prepare };
}
