import { decimalsOf, fromMinorUnits, toMinorUnits } from '#domain/credit/minor-units.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import { invalidInput } from '#server/platform/refusal.ts';

/** Converts between the API's amounts, in the site's currency, and the tables' whole minor units. */
export async function amountsOf(db: Db) {
  const { currency } = await currentMarket(db);
  const shown = (minor: number) => fromMinorUnits(minor, currency);
  return {
    shown,
    /** For the audit log, which has no language. */
    written: (minor: number) => `${shown(minor)} ${currency.code}`,
    stored(amount: number): number {
      const minor = toMinorUnits(amount, currency);
      if (minor !== undefined) return minor;
      throw invalidInput({ amount: { code: 'decimals', values: { max: decimalsOf(currency) } } });
    },
  };
}
