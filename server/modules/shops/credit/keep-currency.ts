import type { MarketChange } from '#server/modules/market/hooks.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';

/** Stored amounts name no currency, so another one would silently change what they are worth. */
export async function keepCurrency({ db }: Write, { before, after }: MarketChange) {
  const { code } = before.currency;
  if (after.currency.code === code) return;
  for (const table of ['credit_ledger', 'voucher_batches', 'credit_transfers'] as const) {
    if (await db.selectFrom(table).select('id').limit(1).executeTakeFirst()) {
      throw new Refusal(409, 'currency_in_use', { values: { code } });
    }
  }
}
