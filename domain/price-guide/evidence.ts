/** An ad's city and attributes by name. Texts are folded, so that equal values are equal strings. */
export type Facts = Record<string, string | number>;

/** The ad that is being priced. It has no price, so nothing here can use one. */
export interface Subject {
  facts: Facts;
  seller: number | undefined;
}

/** Another ad for the same kind of thing, online or recently sold. */
export interface Evidence {
  facts: Facts;
  price: number | null;
  seller: number;
  /** The narrowest of the subject's circles that holds it, from 0. */
  circle: number;
}

/** How many of each seller's ads may count. */
export type Voices = (seller: number) => number;

/** A seller's first ads count in full. */
const FEWEST_VOICES = 2;

/**
 * A flood is many ads for one thing, while a real shop also has other things on sale. So a seller's
 * voices grow, slowly, with those.
 */
export function voicesOf(adsForOtherThings: number): number {
  return FEWEST_VOICES + Math.floor(2 * Math.log2(1 + adsForOtherThings));
}

/** What sellers type to get round giving a price: 0, 1, 1111 or 123456. */
export function isRealPrice(price: number | null): price is number {
  return price !== null && price > 1 && !/^(?:1{3,}|1234\d*)$/.test(String(price));
}

function haveSame(facts: Facts, others: Facts): boolean {
  for (const name in facts) if (facts[name] !== others[name]) return false;
  return Object.keys(facts).length === Object.keys(others).length;
}

/** Without what a seller posted twice, nor the subject's own copies, which would vouch for it. */
export function withoutRepeats<Ad extends Evidence>(subject: Subject, ads: Ad[]): Ad[] {
  const kept = new Map<string, Ad[]>();
  return ads.filter((ad) => {
    const isOwn = ad.seller === subject.seller && ad.circle === 0;
    if (isOwn && haveSame(ad.facts, subject.facts)) return false;
    const key = `${ad.seller} ${ad.price}`;
    const alike = kept.get(key) ?? [];
    if (alike.some(({ facts }) => haveSame(facts, ad.facts))) return false;
    kept.set(key, [...alike, ad]);
    return true;
  });
}
