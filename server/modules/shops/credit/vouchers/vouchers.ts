import { createHash } from 'node:crypto';
import type { Batch, IssuedBatch, NewBatch } from '#domain/credit/credit.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { amountsOf } from '../amounts.ts';
import { randomCode, readCode } from '../codes.ts';
import { appendEntry, findEntry } from '../ledger.ts';

interface BatchRow {
  id: string;
  label: string;
  amount: number;
  count: number;
  redeemed: number;
  cancelled_at: string | null;
  created_at: string;
}

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    voucher_batches: BatchRow;
    /** A voucher is spent when the ledger has an entry with its serial number. */
    vouchers: { code_hash: string; batch_id: string; serial: string };
  }
}

/** 80 bits: too many to guess, even for someone who holds the hashes. */
const CODE_LENGTH = 16;
const BATCH_ID_LENGTH = 8;

const hashOf = (code: string) => createHash('sha256').update(readCode(code)).digest('hex');
const inFours = (code: string) => code.replace(/.{4}\B/g, '$&-');

export async function batchReader(db: Db): Promise<(row: BatchRow) => Batch> {
  const { shown } = await amountsOf(db);
  return ({ id, label, count, redeemed, ...row }) => ({
    ...{ id, label, count, redeemed },
    amount: shown(row.amount),
    cancelled: row.cancelled_at !== null,
    createdAt: row.created_at,
  });
}

async function record(write: Write, admin: Actor | null, action: string, batch: BatchRow) {
  const { written } = await amountsOf(write.db);
  await recordStaffAction(write, admin, {
    action,
    subjectId: batch.id,
    subject: `${batch.id} ${batch.label}`.trim(),
    note: `${batch.count - batch.redeemed} × ${written(batch.amount)}`,
  });
}

/** The answer is the only place where the codes ever stand. */
export async function issueBatch(
  write: Write,
  admin: Actor | null,
  { amount, count, label }: NewBatch,
): Promise<IssuedBatch> {
  const { db } = write;
  const batch: BatchRow = {
    ...{ id: randomCode(BATCH_ID_LENGTH), label, count, redeemed: 0 },
    amount: (await amountsOf(db)).stored(amount),
    cancelled_at: null,
    created_at: write.now,
  };
  const vouchers = Array.from({ length: count }, (_, at) => ({
    serial: `${batch.id}-${at + 1}`,
    code: inFours(randomCode(CODE_LENGTH)),
  }));
  const rows = vouchers.map(({ serial, code }) => ({
    code_hash: hashOf(code),
    batch_id: batch.id,
    serial,
  }));
  await db.insertInto('voucher_batches').values(batch).execute();
  await db.insertInto('vouchers').values(rows).execute();
  await record(write, admin, 'vouchers_issued', batch);
  return { ...(await batchReader(db))(batch), vouchers };
}

async function lockBatch(write: Write, id: string): Promise<BatchRow> {
  await write.lock(`voucher-batch:${id}`);
  const batches = write.db.selectFrom('voucher_batches').selectAll();
  const batch = await batches.where('id', '=', id).executeTakeFirst();
  if (!batch) throw new Refusal(404, 'not_found');
  return batch;
}

function updateBatch({ db }: Write, id: string, change: Partial<BatchRow>) {
  return db.updateTable('voucher_batches').set(change).where('id', '=', id).execute();
}

/** Its unused codes stop working. What was redeemed stays. */
export async function cancelBatch(write: Write, admin: Actor, id: string): Promise<void> {
  const batch = await lockBatch(write, id);
  if (batch.cancelled_at) return;
  await updateBatch(write, id, { cancelled_at: write.now });
  await record(write, admin, 'vouchers_cancelled', batch);
}

export async function redeemVoucher(write: Write, userId: string, code: string) {
  const { db } = write;
  const { length } = readCode(code);
  if (length !== CODE_LENGTH) {
    throw new Refusal(400, 'voucher_length', { values: { expected: CODE_LENGTH, length } });
  }
  const vouchers = db.selectFrom('vouchers').selectAll();
  const voucher = await vouchers.where('code_hash', '=', hashOf(code)).executeTakeFirst();
  if (!voucher) throw new Refusal(400, 'voucher_unknown');

  const { id, amount, redeemed, cancelled_at } = await lockBatch(write, voucher.batch_id);
  const spent = await findEntry(db, 'voucher', voucher.serial);
  if (spent?.user_id === userId) throw new Refusal(409, 'voucher_yours');
  if (spent) throw new Refusal(409, 'voucher_used');
  if (cancelled_at) throw new Refusal(409, 'voucher_cancelled');

  await updateBatch(write, id, { redeemed: redeemed + 1 });
  const entry = { kind: 'voucher', amount, reference: voucher.serial } as const;
  const { balance } = await appendEntry(write, userId, entry);
  const { shown } = await amountsOf(db);
  return { amount: shown(amount), balance: shown(balance) };
}
