import { bySeller, type Comparable, withinVoices } from './comparables.ts';
import type { Evidence } from './evidence.ts';
import { median, weightedQuantile } from './quantile.ts';

type Priced<Ad extends Evidence> = Comparable<Ad> & { logPrice: number };

const FEWEST_ADS = 5;
const MOST_ADS = 20;
/** An ad that differs by more is not comparable, however its price is adjusted. */
const FURTHEST = 1.2;
/** An ad at this distance counts half. */
const HALF_WEIGHT_DISTANCE = 0.2;
/** Beyond this ratio to the others, a price is a deposit, a rent, or in another unit. */
const ABSURD_RATIO = 3;
/** A few ads agree with each other better than with the next one, so the range widens by this over their number. */
const DOUBT = 0.5;
/** The share of the ads, by weight, that the range holds before it widens. */
const RANGE_SHARE = 0.75;
/** The range reaches at least this share above and below the estimate. */
const LEAST_MARGIN = 0.05;
/** A range whose top is more times its bottom than this guides nobody. */
const WIDEST_RATIO = 2.5;
const WEIGHT_BEYOND_VOICES = 0.1;
const FEWEST_SELLERS_TO_OUTVOTE = 6;
const OUT_OF_LINE_RATIO = 1.25;

const logPricesOf = (ads: { logPrice: number }[]) => ads.map(({ logPrice }) => logPrice);

/** A shop that asks much more or much less than most sellers do keeps a single voice. */
function outvoted<Ad extends Evidence>(ads: Priced<Ad>[]): Priced<Ad>[] {
  const sellers = bySeller(ads, ({ ad }) => ad.seller);
  if (sellers.size < FEWEST_SELLERS_TO_OUTVOTE) return ads;
  const levels = new Map([...sellers].map(([seller, own]) => [seller, median(logPricesOf(own))]));
  const usual = median([...levels.values()]);
  return ads.map((each) => {
    const gap = Math.abs((levels.get(each.ad.seller) ?? usual) - usual);
    return gap > Math.log(OUT_OF_LINE_RATIO) ? { ...each, voices: 1 } : each;
  });
}

/** The closest ads that sellers' voices cover. Where those are too few, some more. */
function closest<Ad extends Evidence>(ads: Priced<Ad>[]): Priced<Ad>[] {
  const [within, beyond] = withinVoices(ads);
  return [...within, ...beyond].slice(0, Math.max(FEWEST_ADS, Math.min(within.length, MOST_ADS)));
}

/** Three significant digits: more would claim a precision that is not there. */
const rounded = (logPrice: number) => Math.round(Number(Math.exp(logPrice).toPrecision(3)));

/** The usual price and its range, with the ads that they rest on. Null with too little evidence. */
export function estimateFrom<Ad extends Evidence>(comparables: Comparable<Ad>[]) {
  const priced = comparables.filter(
    (each): each is Priced<Ad> => each.logPrice !== undefined && each.distance <= FURTHEST,
  );
  const rough = median(logPricesOf(closest(priced)));
  const sane = priced.filter(
    ({ logPrice }) => Math.abs(logPrice - rough) <= Math.log(ABSURD_RATIO),
  );
  const basis = closest(outvoted(sane));
  if (basis.length < FEWEST_ADS) return null;

  const [, beyond] = withinVoices(basis);
  const weights = basis.map(
    (each) =>
      (beyond.includes(each) ? WEIGHT_BEYOND_VOICES : 1) /
      (1 + (each.distance / HALF_WEIGHT_DISTANCE) ** 2),
  );
  const at = (share: number) => weightedQuantile(logPricesOf(basis), weights, share);
  const estimate = at(0.5);
  const doubt = DOUBT / basis.length;
  const low = Math.min(at(0.5 - RANGE_SHARE / 2) - doubt, estimate - LEAST_MARGIN);
  const high = Math.max(at(0.5 + RANGE_SHARE / 2) + doubt, estimate + LEAST_MARGIN);
  if (high - low > Math.log(WIDEST_RATIO)) return null;
  return {
    estimate: rounded(estimate),
    low: rounded(low),
    high: rounded(high),
    basis: basis.map(({ ad }) => ad),
  };
}
