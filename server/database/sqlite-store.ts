import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { connectSqlite } from './sqlite-connection.ts';
import { isDatabaseDown, type Row, type Store } from './store.ts';

const BUSY_TIMEOUT_MS = 30_000;
const BUSY_POLL_MS = 3;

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
    'busy_timeout = 0',
  ]);
  const reader = connectSqlite(path, [waitWhenBusy, 'query_only = on']);

  // SQLite's own wait would block the event loop while a command in another process writes.
  async function begin() {
    const deadline = performance.now() + BUSY_TIMEOUT_MS;
    for (;;) {
      try {
        return writer.raw.exec('begin immediate');
      } catch (error) {
        if (!isDatabaseDown(error) || performance.now() > deadline) throw error;
        await sleep(BUSY_POLL_MS);
      }
    }
  }

  let lastInLine: Promise<unknown> = Promise.resolve();

  return {
    dialect: 'sqlite',
    db: reader.db,
    transaction(work) {
      const done = lastInLine.then(async () => {
        await begin();
        try {
          const result = await work(writer.db);
          writer.raw.exec('commit');
          return result;
        } finally {
          if (writer.raw.inTransaction) writer.raw.exec('rollback');
        }
      });
      lastInLine = Promise.allSettled([done]);
      return done;
    },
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
      await lastInLine;
      reader.raw.close();
      writer.raw.close();
    },
  };
}
