import { typedPlace } from '#domain/market/places.ts';
import {
  type CreateOptions,
  createListing,
  holdsAhead,
} from '#server/modules/listings/create-listing.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Ad, RowReading, Skip } from './read-ad.ts';
import { unusedId } from './repeats.ts';

export const DUPLICATE: Skip = { code: 'duplicate' };

/** Between two transactions. A server that waits for SQLite's write lock tries more often than this. */
export const PAUSE_MS = 5;

/** Does as many of the first rows as fit in a short transaction, so that chat keeps its turn to write. */
export async function withinOneTurn<Row, Outcome>(
  turnMs: number,
  rows: Row[],
  step: (row: Row) => Promise<Outcome>,
): Promise<Outcome[]> {
  const end = performance.now() + turnMs;
  const outcomes: Outcome[] = [];
  for (const row of rows) {
    outcomes.push(await step(row));
    if (performance.now() > end) break;
  }
  return outcomes;
}

function fieldsOf(ad: Ad, id: string) {
  return { ...ad, id, ...typedPlace(ad), photos: [] };
}

/** Moderation's verdict on a row, unless it would make no ad. It may take a search, so holds no lock. */
export async function holdsOfRow(context: Context, ownerId: string, reading: RowReading) {
  if ('skip' in reading) return undefined;
  const id = await unusedId(context.db, ownerId, reading);
  return id ? holdsAhead(context, ownerId, fieldsOf(reading.ad, id)) : undefined;
}

/** Makes the ad of one row, or says why not. Only a `trusted` ad goes past moderation. */
export async function importAd(
  write: Write,
  ownerId: string,
  reading: RowReading,
  moderation: Pick<CreateOptions, 'trusted' | 'holds'>,
): Promise<ListingRow | Skip> {
  if ('skip' in reading) return reading.skip;
  const id = await unusedId(write.db, ownerId, reading);
  if (!id) return DUPLICATE;
  return createListing(write, ownerId, fieldsOf(reading.ad, id), { ...moderation, quiet: true });
}
