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

/** The library makes lists much faster than objects, so rows get their names here. */
function namingRows(statement: Database.Statement): SqliteStatement {
  const { reader } = statement;
  if (reader) statement.raw(true);
  let names: string[] = [];

  function named(values: unknown) {
    const list = values as unknown[];
    // A migration may have added columns since the last run.
    if (names.length !== list.length) names = statement.columns().map(({ name }) => name);
    const row: Record<string, unknown> = {};
    for (let at = 0; at < list.length; at++) row[names[at] ?? at] = list[at];
    return row;
  }

  return {
    reader,
    run: (parameters) => statement.run(parameters),
    all: (parameters) => statement.all(parameters).map(named),
    *iterate(parameters) {
      for (const values of statement.iterate(parameters)) yield named(values);
    },
  };
}

export function connectSqlite(path: string, pragmas: string[]): SqliteConnection {
  const raw = new Database(path);
  for (const pragma of pragmas) raw.exec(`pragma ${pragma}`);

  // Preparing costs more than running most of our queries, and so does asking for `reader`.
  const statements = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    const kept = statements.get(sql);
    if (kept) return kept;
    const statement = namingRows(raw.prepare(sql));
    if (statements.size >= STATEMENTS_KEPT) statements.clear();
    statements.set(sql, statement);
    return statement;
  }

  return { db: sqliteDb(prepare), raw, prepare };
}
