import type { StaffTransfer, Transfer } from '#domain/credit/credit.ts';
import { getUser, publicUserOf, usersById } from '#server/modules/identity/users/user-rows.ts';
import { readSite } from '#server/modules/market/brand/read-site.ts';
import { readPart } from '#server/modules/market/brand/site-parts.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { amountsOf } from '../amounts.ts';
import { randomCode } from '../codes.ts';
import { lockWallet } from '../ledger.ts';
import { appendStaffEntry } from '../staff-entries.ts';
import { tellSeller } from '../tell-seller.ts';

interface TransferRow {
  id: string;
  user_id: string;
  amount: number;
  status: Transfer['status'];
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    credit_transfers: TransferRow;
  }
}

const REFERENCE_LENGTH = 10;
const MOST_WAITING = 3;

export function transfersOfUser(db: Db, userId: string) {
  const transfers = db.selectFrom('credit_transfers').selectAll();
  return transfers.where('user_id', '=', userId).orderBy('created_at');
}

export function waitingTransfers(db: Db, userId: string): Promise<TransferRow[]> {
  return transfersOfUser(db, userId).where('status', '=', 'waiting').execute();
}

export async function transfersOf(db: Db, rows: TransferRow[]): Promise<StaffTransfer[]> {
  const { shown } = await amountsOf(db);
  const userById = await usersById(
    db,
    rows.map((row) => row.user_id),
  );
  return rows.map(({ id, user_id, amount, status, created_at }) => ({
    ...{ id, status, amount: shown(amount), createdAt: created_at },
    user: publicUserOf(userById(user_id)),
  }));
}

/** Null unless the site has both bank details and something to spend credit on. */
export async function offeredBankDetails(context: Context, db: Db): Promise<string | null> {
  const { hasPromotion } = await readSite(context, db);
  return hasPromotion ? (await readPart(db, 'bankDetails')).value : null;
}

export async function orderTransfer(write: Write, userId: string, amount: number) {
  const { db, context, now } = write;
  if (!(await offeredBankDetails(context, db))) throw new Refusal(409, 'transfers_unavailable');
  await lockWallet(write, userId);
  if ((await waitingTransfers(db, userId)).length >= MOST_WAITING) {
    throw new Refusal(409, 'transfers_waiting', { values: { max: MOST_WAITING } });
  }
  const order = { id: randomCode(REFERENCE_LENGTH), status: 'waiting' } as const;
  const minor = (await amountsOf(db)).stored(amount);
  await db
    .insertInto('credit_transfers')
    .values({ ...order, user_id: userId, amount: minor, created_at: now })
    .execute();
  return { ...order, amount, createdAt: now };
}

/** A cancelled order can still be confirmed, since its money may arrive all the same. */
async function lockUnconfirmed(write: Write, id: string, ownerId?: string): Promise<TransferRow> {
  await write.lock(`transfer:${id}`);
  const transfers = write.db.selectFrom('credit_transfers').selectAll();
  const row = await transfers.where('id', '=', id).executeTakeFirst();
  if (!row || (ownerId && row.user_id !== ownerId)) throw new Refusal(404, 'not_found');
  if (row.status === 'confirmed') throw new Refusal(409, 'transfer_confirmed');
  return row;
}

function updateTransfer({ db }: Write, id: string, change: Partial<TransferRow>) {
  return db.updateTable('credit_transfers').set(change).where('id', '=', id).execute();
}

export async function confirmTransfer(write: Write, admin: Actor, id: string, received?: number) {
  const order = await lockUnconfirmed(write, id);
  const amount = received ? (await amountsOf(write.db)).stored(received) : order.amount;
  await updateTransfer(write, id, { status: 'confirmed', amount });
  return appendStaffEntry(write, admin, order.user_id, { kind: 'transfer', amount, reference: id });
}

export async function withdrawTransfer(write: Write, userId: string, id: string): Promise<void> {
  await lockUnconfirmed(write, id, userId);
  await updateTransfer(write, id, { status: 'cancelled' });
}

export async function declineTransfer(write: Write, admin: Actor, id: string, reason: string) {
  const { status, user_id } = await lockUnconfirmed(write, id);
  if (status === 'cancelled') return;
  await updateTransfer(write, id, { status: 'cancelled' });
  const seller = await getUser(write.db, user_id);
  await recordStaffAction(write, admin, {
    action: 'transfer_cancelled',
    subjectId: seller.id,
    subject: seller.username,
    note: `${id} · ${reason}`,
  });
  await tellSeller(write, seller, {
    type: 'transfer_cancelled',
    values: { reference: id, reason },
  });
}
