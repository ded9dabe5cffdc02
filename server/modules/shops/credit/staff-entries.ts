import { formatPrice } from '#domain/prices/format-price.ts';
import { findUser } from '#server/modules/identity/users/user-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { amountsOf } from './amounts.ts';
import { appendEntry, lockWallet, type NewEntry } from './ledger.ts';
import { tellSeller } from './tell-seller.ts';

const ACTIONS = {
  transfer: 'transfer_confirmed',
  grant: 'credit_granted',
  deduction: 'credit_deducted',
  refund: 'promotion_refunded',
};

/** An admin's entry, which the seller is told of and the audit log shows. Gives the new balance. */
export async function appendStaffEntry(
  write: Write,
  admin: Actor,
  userId: string,
  entry: NewEntry & { kind: keyof typeof ACTIONS },
): Promise<{ balance: number }> {
  const { db } = write;
  await lockWallet(write, userId);
  const seller = await findUser(db, userId);
  if (!seller) throw new Refusal(404, 'user_not_found');
  const { kind, amount, balance, reference } = await appendEntry(write, userId, entry);

  const { shown, written } = await amountsOf(db);
  await recordStaffAction(write, admin, {
    action: ACTIONS[entry.kind],
    subjectId: userId,
    subject: seller.username,
    note: `${written(Math.abs(amount))} · ${entry.reason ?? reference}`,
  });
  const { currency } = await currentMarket(db);
  const priced = (minor: number) => formatPrice(shown(minor), seller.locale, currency);
  const values = { kind, amount: priced(Math.abs(amount)), balance: priced(balance) };
  await tellSeller(write, seller, { type: 'credit_changed', values });
  return { balance: shown(balance) };
}
