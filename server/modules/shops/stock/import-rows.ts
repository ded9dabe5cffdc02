import type { ColumnMapping } from '#domain/csv/csv-fields.ts';
import type { Counts } from '#domain/csv/csv-import.ts';
import type { MissingChoice } from '#domain/csv/import-terms.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { timeIn } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';

export interface ImportRow {
  id: string;
  owner_id: string;
  source: 'upload' | 'command';
  state: 'receiving' | 'preview' | 'running' | 'done' | 'undoing' | 'undone' | 'discarded';
  /** It is the upload on its owner's import screen. */
  shown: Flag;
  headers: string;
  /** JSON: `FileLayout`. */
  file: string;
  /** JSON: `Choices`. */
  choices: string;
  total: number;
  /** Rises when a choice changes and when a comparison begins, which ends any earlier one. */
  revision: number;
  /** The owner's stock when the file was compared with it (see `markOfStock`), or null until then. */
  stock_mark: string | null;
  counts: string;
  /** JSON: the category labels of the file. */
  labels: string;
  /** The last rows that were applied and undone, from which any node can go on after a crash. */
  last_row: number;
  undone_row: number;
  /** Of a command's file and flags, once it has run to its end. */
  digest: string | null;
  created_at: string;
  started_at: string | null;
  touched_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    stock_imports: ImportRow;
  }
}

/** How the file was read. An upload from an earlier release has none of it. */
export interface FileLayout {
  sheets?: string[];
  sheet?: string | null;
  encoding?: string | null;
  firstRowIsData?: boolean;
  /** The mapping that its headers suggest. */
  proposed?: ColumnMapping;
  /** No ad counts as missing from it. */
  isPartial?: boolean;
}

export interface Choices {
  mapping: ColumnMapping;
  /** The category that the shop gave to each label. */
  categories: Record<string, string>;
  fetchPhotos: boolean;
  missing: MissingChoice;
}

export const NO_COUNTS: Counts = {
  ...{ new: 0, changed: 0, same: 0, missing: 0, skipped: 0, warned: 0 },
  ...{ published: 0, held: 0, withdrawn: 0, restored: 0, left: 0 },
};

/** A command that is running says so this often. One that stays silent for long has been killed. */
export const HEARTBEAT_MS = SECOND_MS;
const SILENCE_MS = 8 * HEARTBEAT_MS;

export const headersOf = (row: ImportRow): string[] => JSON.parse(row.headers);
export const layoutOf = (row: ImportRow): FileLayout => JSON.parse(row.file);
export const countsOf = (row: ImportRow): Counts => ({ ...NO_COUNTS, ...JSON.parse(row.counts) });

export function choicesOf(row: ImportRow): Choices {
  return { categories: {}, fetchPhotos: false, missing: 'keep', ...JSON.parse(row.choices) };
}

export const isBusy = ({ state }: ImportRow) => state === 'running' || state === 'undoing';

/** An account keeps only a few. The one that started last comes first. */
export async function importsOf(db: Db, ownerId: string): Promise<ImportRow[]> {
  const rows = await db
    .selectFrom('stock_imports')
    .selectAll()
    .where('owner_id', '=', ownerId)
    .where('state', '!=', 'discarded')
    .execute();
  return rows.sort((a, b) => (b.started_at ?? '').localeCompare(a.started_at ?? ''));
}

/** The account's imports, which nothing else changes until this transaction ends. */
export async function lockedImports(write: Write, ownerId: string): Promise<ImportRow[]> {
  await write.lock(`csv:${ownerId}`);
  const silentSince = timeIn(write.context, -SILENCE_MS);
  const imports = await importsOf(write.db, ownerId);
  for (const row of imports) {
    if (row.source === 'command' && row.state === 'running' && row.touched_at < silentSince)
      Object.assign(row, await updateImport(write, row.id, { state: 'done' }));
  }
  return imports;
}

/** Another tab or device may have uploaded another file since. */
export function expectImport(imports: ImportRow[], id: string): ImportRow {
  const found = imports.find((row) => row.id === id);
  if (!found) throw new Refusal(404, 'csv_gone');
  return found;
}

/** The import as it stands now, or nothing if it was discarded. */
export async function lockedImport(write: Write, { id, owner_id }: ImportRow) {
  await write.lock(`csv:${owner_id}`);
  return (await importsOf(write.db, owner_id)).find((row) => row.id === id);
}

/** The last import that changed any ad, which is the only one that can be undone. */
export function lastApplied(imports: ImportRow[]): ImportRow | undefined {
  return imports.find((row) => {
    const { published, held, withdrawn } = countsOf(row);
    return row.started_at && published + held + withdrawn > 0;
  });
}

export function updateImport({ db, now }: Write, id: string, changes: Partial<ImportRow>) {
  return db
    .updateTable('stock_imports')
    .set({ ...changes, touched_at: now })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
