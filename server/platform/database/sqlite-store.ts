import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { connectSqlite, sqliteDb } from './sqlite-connection.ts';
import { BUSY_TIMEOUT_MS, groupCommit } from './sqlite-group-commit.ts';
import type { Row, Store } from './store.ts';

const WRITER_CACHE_KB = 16_000;

export function sqlitePath(dataDir: string): string {
  return join(dataDir, 'joutia.db');
}

export function openSqliteStore(dataDir: string): Store {
  // The folder holds the keys and everybody's messages.
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const path = sqlitePath(dataDir);
  const waitWhenBusy = `busy_timeout = ${BUSY_TIMEOUT_MS}`;
  const writer = connectSqlite(path, [
    waitWhenBusy,
    'journal_mode = wal',
    'synchronous = full',
    'foreign_keys = on',
    // Or each group of transactions would open a file for its savepoints.
    'temp_store = memory',
    `cache_size = -${WRITER_CACHE_KB}`,
    'busy_timeout = 0',
  ]);
  const reader = connectSqlite(path, [waitWhenBusy, 'query_only = on']);

  const { transaction, idle } = groupCommit(writer);

  // A commit empties the page cache of every other connection, so the writer's is the warm one.
  const prepareRead = (sql: string) =>
    (sql.startsWith('select') && !writer.raw.inTransaction ? writer : reader).prepare(sql);

  return {
    dialect: 'sqlite',
    db: sqliteDb(prepareRead),
    transaction,
    // Transactions already run one at a time.
    lock: async () => {},
    async snapshot(work) {
      const { db, raw } = connectSqlite(path, [waitWhenBusy, 'query_only = on']);
      try {
        raw.exec('begin');
        const listed = sql<{ name: string }>`
          select name from sqlite_master
          where type = 'table' and name not like 'sqlite_%' order by rowid`;
        const tables = (await listed.execute(db)).rows.map(({ name }) => name);
        const rows = (table: string) =>
          db.selectFrom(sql.table(table).as('source')).selectAll().$castTo<Row>().stream();
        await work({ db, tables, rows });
      } finally {
        raw.exec('rollback');
        raw.close();
      }
    },
    async close() {
      await idle();
      reader.raw.close();
      writer.raw.close();
    },
  };
}
