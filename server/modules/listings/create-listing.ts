import { newId } from '#domain/ids.ts';
import { firstState } from '#domain/listings/ad-life.ts';
import type { ListingFields, NewListing } from '#domain/listings/listing-input.ts';
import { lockUser } from '#server/modules/identity/users/update-user.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { stateColumns } from './life/state-columns.ts';
import { checkedColumns, columnsAhead, columnsOf, holdsOf } from './listing-columns.ts';
import { findListing, type ListingRow } from './listing-rows.ts';
import { notifyOwner } from './notify-owner.ts';
import { insertListings, lockListing } from './save-listing.ts';

export interface CreateOptions {
  /** The operator's own ads need no moderator. */
  trusted?: boolean;
  /** From `holdsAhead`, so that the transaction need not wait for the checks. */
  holds?: string[];
  /** No notification. */
  quiet?: boolean;
  demo?: boolean;
}

function newRow(now: string, holds: string[] = []) {
  return {
    ...stateColumns(firstState(holds, now)),
    client_id: null,
    reference: null,
    version: 1,
    before_edit: null,
    hidden: 0,
    demo: 0,
    created_at: now,
    updated_at: now,
  } as const;
}

/** Why an ad would wait for a moderator, found outside any transaction, since it may take a search. */
export async function holdsAhead(context: Context, ownerId: string, input: NewListing) {
  const after: ListingRow = {
    ...{ id: input.id ?? newId(), owner_id: ownerId },
    ...(await columnsAhead(context.db, input)),
    ...newRow(context.now().toISOString()),
  };
  return holdsOf({ context, db: context.db }, { before: undefined, after });
}

/** A repeat of an id or a client id gets the listing that the first call made. */
export async function createListing(
  write: Write,
  ownerId: string,
  input: NewListing,
  { trusted = false, quiet = false, demo = false, holds: knownHolds }: CreateOptions = {},
): Promise<ListingRow> {
  // The account may have been suspended or deleted since the request was let in.
  const owner = await lockUser(write, ownerId);
  const first = await earlierListing(write, ownerId, input);
  if (first) return first;

  const identity = { id: input.id ?? newId(), owner_id: ownerId };
  const ad = { ...identity, ...(await columnsOf(write, identity, input)), ...newRow(write.now) };
  const holds = trusted
    ? []
    : (knownHolds ?? (await holdsOf(write, { before: undefined, after: ad })));
  const row = {
    ...ad,
    ...newRow(write.now, holds),
    client_id: input.clientId ?? null,
    hidden: flag(owner.suspended_at !== null),
    demo: flag(demo),
  };
  await insertListings(write, [row]);
  if (!quiet) await notifyOwner(write, row, 'listing_created');
  return row;
}

/** An ad of an import, with the holds that `holdsAhead` found. */
export type ImportedListing = ListingFields &
  Pick<ListingRow, 'id' | 'reference'> & { holds: string[] };

/** Makes many ads of one owner with a few statements. Their ids are new, and no notification is sent. */
export async function createListings(write: Write, ownerId: string, ads: ImportedListing[]) {
  if (ads.length === 0) return [];
  const hidden = flag((await lockUser(write, ownerId)).suspended_at !== null);
  const market = await currentMarket(write.db);
  const rows: ListingRow[] = [];
  for (const { id, reference, holds, ...fields } of ads) {
    const identity = { id, owner_id: ownerId };
    const columns =
      fields.photos.length > 0
        ? await columnsOf(write, identity, fields)
        : { ...checkedColumns(market, fields), photos: '[]' };
    rows.push({ ...identity, ...columns, ...newRow(write.now, holds), reference, hidden });
  }
  await insertListings(write, rows);
  return rows;
}

async function earlierListing(write: Write, ownerId: string, { id, clientId }: NewListing) {
  if (id) {
    await lockListing(write, id);
    const row = await findListing(write.db, id);
    if (row && row.owner_id !== ownerId) throw new Refusal(409, 'id_taken');
    if (row) return row;
  }
  if (!clientId) return undefined;
  return write.db
    .selectFrom('listings')
    .selectAll()
    .where('owner_id', '=', ownerId)
    .where('client_id', '=', clientId)
    .executeTakeFirst();
}
