import { createHash } from 'node:crypto';
import { typedPlace } from '#domain/market/places.ts';
import {
  type CreateOptions,
  createListing,
  holdsAhead,
} from '#server/modules/listings/create-listing.ts';
import { findListing, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Ad, RowReading, Skip } from './read-ad.ts';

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

/** What makes two ads the same. Not the category, which may be a suggestion that later changes. */
export function contentOf({
  title,
  description,
  price,
  city,
  district,
  locality,
  attributes,
}: Ad): string {
  const sorted = Object.entries(attributes).sort();
  return JSON.stringify([
    title,
    description.replace(/\r\n?/g, '\n'),
    price,
    city,
    locality,
    sorted,
    ...(district ? [district] : []),
  ]);
}

function isLive(row: ListingRow | undefined, ownerId: string): row is ListingRow {
  return row?.owner_id === ownerId && row.status !== 'deleted';
}

/**
 * The id for a new ad, or nothing if the owner has it already. It is derived from the content,
 * so the primary key finds a repeat with no table or memory of our own. A deleted ad keeps its id,
 * and the next in the series is taken.
 */
export async function unusedId(db: Db, ownerId: string, ad: Ad, exportedId?: string) {
  const content = contentOf(ad);
  const exported = exportedId ? await findListing(db, exportedId) : undefined;
  if (
    isLive(exported, ownerId) &&
    contentOf({ ...exported, attributes: JSON.parse(exported.attributes) }) === content
  )
    return undefined;
  for (let attempt = 0; ; attempt++) {
    const digest = createHash('sha256').update(`${ownerId} ${attempt} ${content}`).digest('hex');
    const id = BigInt(`0x${digest}`).toString(32).slice(-20);
    const row = await findListing(db, id);
    if (!row) return id;
    if (isLive(row, ownerId)) return undefined;
  }
}

function fieldsOf(ad: Ad, id: string) {
  return { ...ad, id, ...typedPlace(ad), photos: [] };
}

/** Moderation's verdict on a row, unless it would make no ad. It may take a search, so holds no lock. */
export async function holdsOfRow(context: Context, ownerId: string, reading: RowReading) {
  if ('skip' in reading) return undefined;
  const id = await unusedId(context.db, ownerId, reading.ad, reading.exportedId);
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
  const id = await unusedId(write.db, ownerId, reading.ad, reading.exportedId);
  if (!id) return DUPLICATE;
  return createListing(write, ownerId, fieldsOf(reading.ad, id), { ...moderation, quiet: true });
}
