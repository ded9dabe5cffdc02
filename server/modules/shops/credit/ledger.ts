import type { EntryKind } from '#domain/credit/credit.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';

/** Amounts are whole minor units. The database refuses to change or delete a row. */
export interface LedgerRow {
  id: string;
  user_id: string;
  /** Counts an account's entries from 1, so that two can never follow the same one. */
  position: number;
  kind: EntryKind;
  amount: number;
  /** The sum of the account's amounts, this one included. */
  balance: number;
  /** What it came from. One kind has each reference once. */
  reference: string | null;
  /** For a promotion or its refund: the ad, and where it was filed at the purchase. */
  listing_id: string | null;
  category: string | null;
  city: string | null;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    credit_ledger: LedgerRow;
    /** An admin's words may name the person, so they are kept where they can be erased. */
    credit_reasons: { entry_id: string; user_id: string; reason: string };
  }
}

export type NewEntry = Pick<LedgerRow, 'kind' | 'amount'> &
  Partial<Pick<LedgerRow, 'reference' | 'listing_id' | 'category' | 'city'>> & { reason?: string };

const POSITION_DIGITS = 6;

function lastEntry(db: Db, userId: string) {
  return db
    .selectFrom('credit_ledger')
    .select(['position', 'balance', 'created_at'])
    .where('user_id', '=', userId)
    .orderBy('position', 'desc')
    .limit(1)
    .executeTakeFirst();
}

export async function balanceOf(db: Db, userId: string): Promise<number> {
  return (await lastEntry(db, userId))?.balance ?? 0;
}

export function findEntry(db: Db, kind: EntryKind, reference: string) {
  return db
    .selectFrom('credit_ledger')
    .selectAll()
    .where('kind', '=', kind)
    .where('reference', '=', reference)
    .executeTakeFirst();
}

export const lockWallet = (write: Write, userId: string) => write.lock(`wallet:${userId}`);

/** The one way to change a balance. */
export async function appendEntry(
  write: Write,
  userId: string,
  { reason, ...entry }: NewEntry,
): Promise<LedgerRow> {
  const { db, now } = write;
  await lockWallet(write, userId);
  const last = await lastEntry(db, userId);
  const balance = (last?.balance ?? 0) + entry.amount;
  if (balance < 0) throw new Refusal(409, 'not_enough_credit');
  const position = (last?.position ?? 0) + 1;
  const id = `${userId}-${String(position).padStart(POSITION_DIGITS, '0')}`;
  // A transaction that waited for the lock may have begun before the one that it follows.
  const created_at = last && last.created_at > now ? last.created_at : now;
  if (reason) {
    await db
      .insertInto('credit_reasons')
      .values({ entry_id: id, user_id: userId, reason })
      .execute();
  }
  return db
    .insertInto('credit_ledger')
    .values({ ...entry, id, user_id: userId, position, balance, created_at })
    .returningAll()
    .executeTakeFirstOrThrow();
}
