import type { Context } from '#server/platform/context.ts';
import { appliedMigrations } from '#server/platform/database/migrate.ts';
import type { Row, Snapshot } from '#server/platform/database/store.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { type BackupRecord, writeRecords } from './backup-file.ts';

const ROWS_PER_RECORD = 200;

export interface Counts {
  rows: number;
  files: number;
}

/** The search index rebuilds itself, and differs between the two databases. */
function holdsData(table: string): boolean {
  return table !== 'migrations' && !table.startsWith('search_');
}

export async function backUp(context: Context, path: string, progress: (counts: Counts) => void) {
  const counts = { rows: 0, files: 0 };
  const files = fileStoreOf(context.settings);

  async function* records({ db, tables, rows }: Snapshot): AsyncIterable<BackupRecord> {
    const createdAt = context.now().toISOString();
    yield { joutiaBackup: 1, createdAt, migrations: await appliedMigrations(db) };
    for (const table of tables.filter(holdsData)) {
      let batch: Row[] = [];
      for await (const row of rows(table)) {
        counts.rows++;
        if (batch.push(row) < ROWS_PER_RECORD) continue;
        yield { table, rows: batch };
        batch = [];
        progress(counts);
      }
      yield { table, rows: batch };
    }
    // Files never change, and are stored before a row names them, so the rows above find theirs.
    for await (const file of files.list()) {
      const bytes = await files.get(file);
      if (!bytes) continue;
      yield { file, base64: bytes.toString('base64') };
      counts.files++;
      progress(counts);
    }
    yield { end: true };
  }

  await context.store.snapshot((snapshot) => writeRecords(path, records(snapshot)));
  return counts;
}
