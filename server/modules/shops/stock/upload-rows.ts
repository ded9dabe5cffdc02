import type { CsvImport } from '#domain/csv/csv-import.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';

export interface UploadRow {
  id: string;
  owner_id: string;
  state: 'receiving' | CsvImport['state'];
  headers: string;
  mapping: string;
  total: number;
  /** The number of the last row that was dealt with, from which any node can go on after a crash. */
  last_row: number;
  published: number;
  held: number;
  skipped: number;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    csv_imports: UploadRow;
    /** A row stays until it has become an ad. `skip` says why it has not, as JSON. */
    csv_rows: { import_id: string; number: number; cells: string; skip: string | null };
  }
}

export function uploadOf(db: Db, ownerId: string): Promise<UploadRow | undefined> {
  return db
    .selectFrom('csv_imports')
    .selectAll()
    .where('owner_id', '=', ownerId)
    .executeTakeFirst();
}

/** The account's upload, which nothing else changes until this transaction ends. */
export async function lockedUpload(write: Write, ownerId: string): Promise<UploadRow | undefined> {
  await write.lock(`csv:${ownerId}`);
  return uploadOf(write.db, ownerId);
}

/** Another tab or device may have uploaded another file since. */
export function expectUpload(upload: UploadRow | undefined, id: string): UploadRow {
  if (upload?.id !== id) throw new Refusal(404, 'csv_gone');
  return upload;
}

export function updateUpload(
  { db }: Write,
  id: string,
  changes: Partial<UploadRow>,
): Promise<UploadRow> {
  return db
    .updateTable('csv_imports')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function deleteUpload(write: Write, ownerId: string): Promise<void> {
  await lockedUpload(write, ownerId);
  await write.db.deleteFrom('csv_imports').where('owner_id', '=', ownerId).execute();
}

export function rowsOfUpload(db: Db, id: string) {
  return db.selectFrom('csv_rows').selectAll().where('import_id', '=', id).orderBy('number');
}
