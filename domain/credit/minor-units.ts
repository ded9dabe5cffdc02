import type { Currency } from '../market/market.ts';

// From ISO 4217, and not from Intl, whose answer changes between versions and would rescale a ledger.
const NO_DECIMALS = 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF'.split(' ');
const THREE_DECIMALS = 'BHD IQD JOD KWD LYD OMR TND'.split(' ');

export function decimalsOf({ code }: Pick<Currency, 'code'>): number {
  if (NO_DECIMALS.includes(code)) return 0;
  return THREE_DECIMALS.includes(code) ? 3 : 2;
}

export function fromMinorUnits(minor: number, currency: Currency): number {
  return minor / 10 ** decimalsOf(currency);
}

/** Undefined for an amount that is finer than the currency's smallest unit. */
export function toMinorUnits(amount: number, currency: Currency): number | undefined {
  const minor = Math.round(amount * 10 ** decimalsOf(currency));
  return fromMinorUnits(minor, currency) === amount ? minor : undefined;
}
