import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';
import type { Db } from './store.ts';

const STATEMENTS_KEPT = 500;

export interface SqliteConnection {
  db: Db;
  raw: Database.Database;
  prepare(sql: string): SqliteStatement;
}

export function sqliteDb(prepare: SqliteConnection['prepare']): Db {
  // Connections are closed through `raw`.
  return new Kysely({ dialect: new SqliteDialect({ database: { prepare, close() {} } }) });
}

export function connectSqlite(path: string, pragmas: string[]): SqliteConnection {
  const raw = new Database(path);
  for (const pragma of pragmas) raw.exec(`pragma ${pragma}`);

  // Preparing costs more than running most of our queries, and so does asking for `reader`.
  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    const kept = statements.get(sql);
    if (kept) return kept;
    const statement: SqliteStatement = raw.prepare(sql);
    Object.defineProperty(statement, 'reader', { value: statement.reader });
    if (statements.size >= STATEMENTS_KEPT) statements.clear();
    statements.set(sql, statement);
    return statement;
  }

  return { db: sqliteDb(prepare), raw, prepare };
}
