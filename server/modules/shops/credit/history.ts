import type { StaffEntry } from '#domain/credit/credit.ts';
import type { Page } from '#domain/validation/fields.ts';
import { publicUserOf, usersById } from '#server/modules/identity/users/user-rows.ts';
import { newestFirst, type PageRequest } from '#server/platform/database/paging.ts';
import type { Db } from '#server/platform/database/store.ts';
import { amountsOf } from './amounts.ts';

/** One account's entries, or everybody's. Those of a deleted account say nothing of who it was. */
export async function historyPage(
  db: Db,
  userId: string | undefined,
  request: PageRequest,
): Promise<Page<StaffEntry>> {
  const entries = db
    .selectFrom('credit_ledger as entry')
    .leftJoin('listings', 'listings.id', 'entry.listing_id')
    .leftJoin('credit_reasons', 'entry_id', 'entry.id')
    .leftJoin('credit_ledger as refund', (join) =>
      join.on('refund.kind', '=', 'refund').onRef('refund.reference', '=', 'entry.id'),
    )
    .selectAll('entry')
    .select(['title', 'reason', 'refund.id as refund_id']);
  const page = await newestFirst(
    userId ? entries.where('entry.user_id', '=', userId) : entries,
    { time: 'entry.created_at', id: 'entry.id' },
    request,
  );
  const { shown } = await amountsOf(db);
  const userById = await usersById(
    db,
    page.data.map((row) => row.user_id),
  );
  const data = page.data.map(({ id, kind, reference, reason, title, listing_id, ...row }) => {
    const user = publicUserOf(userById(row.user_id));
    return {
      ...{ id, kind, reference, reason, user },
      amount: shown(row.amount),
      balance: shown(row.balance),
      listing: listing_id && title && !user.deleted ? { id: listing_id, title } : null,
      refunded: row.refund_id !== null,
      createdAt: row.created_at,
    };
  });
  return { ...page, data };
}

const ENTRIES_PER_READ = 200;

/** Newest first, a page at a time. */
export async function* wholeHistory(db: Db, userId?: string): AsyncGenerator<StaffEntry[]> {
  let cursor: string | undefined;
  do {
    const page = await historyPage(db, userId, { limit: ENTRIES_PER_READ, cursor });
    yield page.data;
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
}
