import { differencesFrom } from './differences.ts';
import {
  type Evidence,
  isRealPrice,
  type Subject,
  type Voices,
  withoutRepeats,
} from './evidence.ts';
import { fitEffects } from './fit-effects.ts';

export interface Comparable<Ad extends Evidence = Evidence> {
  ad: Ad;
  /** How unlike the subject it is, roughly as a share of the price. */
  distance: number;
  /** The log of what it would ask if it had the subject's facts. Undefined without a real price. */
  logPrice: number | undefined;
  /** How many of its seller's ads may count. */
  voices: number;
}

/** A flood of one size must not decide what a large difference of size is. */
const TYPICAL_ADS_PER_VOICE = 5;

export function bySeller<Item>(items: Item[], sellerOf: (item: Item) => number) {
  const groups = new Map<number, Item[]>();
  for (const item of items) {
    if (!groups.get(sellerOf(item))?.push(item)) groups.set(sellerOf(item), [item]);
  }
  return groups;
}

/** A seller's ads share that seller's voices. The scale makes the sum the effective number of ads. */
function weightsOf(ads: Evidence[], voices: Voices): number[] {
  const sellers = bySeller(ads, (ad) => ad.seller);
  const shares = ads.map(({ seller, price }) =>
    isRealPrice(price) ? Math.min(1, voices(seller) / (sellers.get(seller)?.length ?? 1)) : 0,
  );
  const [sum, squares] = [1, 2].map((power) =>
    shares.reduce((all, share) => all + share ** power, 0),
  );
  return shares.map((share) => share && (share * (sum ?? 0)) / (squares ?? 1));
}

/**
 * The evidence, closest to the subject first. What each difference is worth is learnt from the
 * evidence itself, and decides both how close an ad is and how its price is adjusted.
 */
export function comparablesOf<Ad extends Evidence>(
  subject: Subject,
  evidence: Ad[],
  voicesAmongOthers: Voices,
): Comparable<Ad>[] {
  const ads = withoutRepeats(subject, evidence);
  const sellers = bySeller(ads, (ad) => ad.seller);
  // A lone seller drowns nobody out.
  const voices: Voices = sellers.size > 1 ? voicesAmongOthers : () => Infinity;
  const typical = [...sellers].flatMap(([seller, own]) =>
    own.slice(0, TYPICAL_ADS_PER_VOICE * voices(seller)),
  );
  const differences = differencesFrom(subject.facts, ads, typical);
  const logPrices = ads.map(({ price }) => (isRealPrice(price) ? Math.log(price) : 0));
  const effects = logPrices.some(Boolean)
    ? fitEffects(
        differences.map(({ values }) => values),
        logPrices,
        weightsOf(ads, voices),
      )
    : [];

  const comparables = ads.map((ad, at) => {
    let [adjustment, squares] = [0, 0];
    differences.forEach(({ values, unlikeness }, place) => {
      const [value = 0, effect = 0] = [values[at], effects[place]];
      adjustment += value * effect;
      squares += (value * (Math.abs(effect) + unlikeness)) ** 2;
    });
    const logPrice = isRealPrice(ad.price) ? Math.log(ad.price) - adjustment : undefined;
    return { ad, distance: Math.sqrt(squares), logPrice, voices: voices(ad.seller) };
  });
  return comparables.sort((a, b) => a.distance - b.distance);
}

/** Splits a list into the ads that their sellers' voices cover, and the rest. Both keep their order. */
export function withinVoices<Item extends Comparable>(comparables: Item[]): [Item[], Item[]] {
  const used = new Map<number, number>();
  const [within, beyond]: [Item[], Item[]] = [[], []];
  for (const comparable of comparables) {
    const count = (used.get(comparable.ad.seller) ?? 0) + 1;
    used.set(comparable.ad.seller, count);
    (count <= comparable.voices ? within : beyond).push(comparable);
  }
  return [within, beyond];
}
