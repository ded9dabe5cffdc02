import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ColumnMapping } from '#domain/csv/csv-fields.ts';
import type { Market } from '#domain/market/market.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import type { CsvFile } from '#server/platform/csv/csv-file.ts';
import { transact } from '#server/platform/feed/write.ts';
import { DUPLICATE, importAd, PAUSE_MS, withinOneTurn } from './import-ads.ts';
import { type RowReading, readAd, type Skip } from './read-ad.ts';
import { contentOf, unusedId } from './repeats.ts';

const ROWS_AT_HAND = 200;
const TURN_MS = 15;

/** What became of one row: an ad, unless `skip` says why not. */
export interface RowOutcome {
  row: number;
  skip?: Skip;
}

interface Pending {
  row: number;
  reading: RowReading;
}

async function* readings(
  market: Market,
  file: CsvFile,
  mapping: ColumnMapping,
): AsyncGenerator<Pending> {
  for await (const { number, cells } of file.rows()) {
    yield { row: number, reading: readAd(market, cells, file.headers, mapping) };
  }
}

/** Imports the operator's file as approved ads. Each outcome is told once it is committed. */
export async function* importFile(
  context: Context,
  ownerId: string,
  file: CsvFile,
  mapping: ColumnMapping,
): AsyncGenerator<RowOutcome> {
  const atHand: Pending[] = [];

  async function commitSome(): Promise<RowOutcome[]> {
    const outcomes = await transact(context, (write) =>
      withinOneTurn(TURN_MS, atHand, async ({ row, reading }) => {
        const result = await importAd(write, ownerId, reading, { trusted: true });
        return 'code' in result ? { row, skip: result } : { row };
      }),
    );
    atHand.splice(0, outcomes.length);
    await sleep(PAUSE_MS);
    return outcomes;
  }

  for await (const pending of readings(await currentMarket(context.db), file, mapping)) {
    if (atHand.push(pending) === ROWS_AT_HAND) yield* await commitSome();
  }
  while (atHand.length > 0) yield* await commitSome();
}

/** What `importFile` would do. With nothing written, repeats are told by a 48-bit number for each ad. */
export async function* rehearseImport(
  { db }: Context,
  ownerId: string,
  file: CsvFile,
  mapping: ColumnMapping,
): AsyncGenerator<RowOutcome> {
  const seen = new Set<number>();
  for await (const { row, reading } of readings(await currentMarket(db), file, mapping)) {
    if ('skip' in reading) {
      yield { row, skip: reading.skip };
      continue;
    }
    const key = createHash('sha256').update(contentOf(reading.ad)).digest().readUIntBE(0, 6);
    const isNew = !seen.has(key) && (await unusedId(db, ownerId, reading));
    seen.add(key);
    yield isNew ? { row } : { row, skip: DUPLICATE };
  }
}
