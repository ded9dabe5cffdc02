import { setTimeout as sleep } from 'node:timers/promises';
import { LISTING_LIFETIME_MS, RENEWAL_OPENS_MS } from '#domain/listings/renewal.ts';
import { type Context, timeIn } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { applyRows } from './apply/apply-rows.ts';
import { walkRows } from './apply/walk-rows.ts';
import { compareStock, markOfStock } from './compare/compare-stock.ts';
import { deleteSomeOf, tidyImports } from './forget-imports.ts';
import {
  type Choices,
  countsOf,
  expectImport,
  HEARTBEAT_MS,
  type ImportRow,
  importsOf,
  isBusy,
  lockedImports,
  updateImport,
} from './import-rows.ts';
import type { PhotoSource } from './photos/photo-source.ts';
import { addImport, receiveRows } from './receive-file.ts';
import type { ImportedFile } from './rejected-rows.ts';
import { begin } from './upload-steps.ts';

const ADS_PER_TURN = 100;
/** Between two transactions. A server that waits for SQLite's write lock tries more often than this. */
const PAUSE_MS = 4;

export interface FileImport {
  ownerId: string;
  file: ImportedFile;
  choices: Choices;
  photos?: PhotoSource;
  /** Of all that decides its outcome, if that is known beforehand: see `unchangedImport`. */
  digest?: string;
  onProgress(step: 'Compared' | 'Imported', rows: number): void;
}

/** Stores the file and compares it with the stock, which changes no ad. */
export async function compareFile(context: Context, job: FileImport): Promise<ImportRow> {
  const { ownerId, file, choices, photos, onProgress } = job;
  const added = await transact(context, (write) =>
    addImport(write, { owner_id: ownerId, source: 'command' }, file, choices),
  );
  const stock = await receiveRows(context, added, file);
  return compareStock(context, stock, photos, (rows) => onProgress('Compared', rows));
}

export async function forgetFile(context: Context, { id }: ImportRow): Promise<void> {
  while (await transact(context, (write) => deleteSomeOf(write, id))) await sleep(PAUSE_MS);
}

/** Waits for any other import of the account to end, and compares again if one has run. */
async function beginInTurn(context: Context, compared: ImportRow, { photos }: FileImport) {
  const { id, owner_id } = compared;
  for (;;) {
    const started = await transact(context, async (write) => {
      const imports = await lockedImports(write, owner_id);
      return imports.some(isBusy) ? undefined : begin(write, expectImport(imports, id));
    });
    if (!started) await sleep(HEARTBEAT_MS);
    else if (started.stock_mark === (await markOfStock(context.db, owner_id))) return started;
    else return withHeartbeat(context, started, () => compareStock(context, started, photos));
  }
}

async function withHeartbeat<Result>(
  context: Context,
  { id }: ImportRow,
  work: () => Promise<Result>,
) {
  const heartbeat = setInterval(() => {
    transact(context, (write) => updateImport(write, id, {})).catch((err) =>
      context.log.warn({ err }, 'The import could not say that it is running'),
    );
  }, HEARTBEAT_MS);
  return work().finally(() => clearInterval(heartbeat));
}

/** Applies a file that has been compared. Its new ads are approved at once. */
export async function applyFile(context: Context, compared: ImportRow, job: FileImport) {
  const stock = await beginInTurn(context, compared, job);
  async function rest({ last_row }: ImportRow) {
    job.onProgress('Imported', Math.min(last_row, stock.total));
    await sleep(PAUSE_MS);
    return true;
  }
  const steps = applyRows(context, stock, job.photos);
  const isFinished = await withHeartbeat(context, stock, () =>
    walkRows(context, stock, 'last_row', steps, { adsPerTurn: ADS_PER_TURN, rest }),
  );
  if (!isFinished) throw new Error('Another import of this account took over. Run this one again.');
  const stock_mark = await markOfStock(context.db, stock.owner_id);
  return transact(context, async (write) => {
    const imports = await lockedImports(write, stock.owner_id);
    // A row that met a newer edit is to be tried again.
    const isWhole = countsOf(expectImport(imports, stock.id)).skipped === countsOf(stock).skipped;
    const digest = (isWhole && job.digest) || null;
    const done = await updateImport(write, stock.id, { state: 'done', stock_mark, digest });
    await tidyImports(write, stock.owner_id);
    return done;
  });
}

/**
 * The account's last import, if running it again would change nothing: it had the same digest, no
 * ad has changed since, and none is due for renewal. The file then need not be read.
 */
export async function unchangedImport(context: Context, ownerId: string, digest: string) {
  const [last] = await importsOf(context.db, ownerId);
  if (last?.digest !== digest) return undefined;
  const due = await context.db
    .selectFrom('listings')
    .select('id')
    .where('owner_id', '=', ownerId)
    .where('status', '=', 'approved')
    .where('published_at', '<=', timeIn(context, RENEWAL_OPENS_MS - LISTING_LIFETIME_MS))
    .limit(1)
    .executeTakeFirst();
  return !due && last.stock_mark === (await markOfStock(context.db, ownerId)) ? last : undefined;
}
