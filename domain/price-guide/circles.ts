import type { Listing } from '#domain/listings/listing.ts';
import { type RentedAd, rentPeriodOf } from '#domain/listings/rent-period.ts';
import { categoryPath } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import {
  all,
  any,
  distinct,
  EVERYTHING,
  type Expression,
  NOTHING,
  termsIn,
} from '#domain/search/expression.ts';
import { likenessOf } from '#domain/search/likeness.ts';
import { filterTerm } from '#domain/search/terms.ts';

/** Its attributes are those that the index holds, with what the title says. */
export type DescribedAd = Pick<
  Listing,
  'title' | 'category' | 'city' | 'district' | 'locality' | 'attributes'
>;

/** Rents are never compared with sales, nor a night's with a month's. */
export const TERMS_OF_DEAL = ['deal', 'rentPeriod'];
/** These describe a thing without saying what it is. */
const INCIDENTAL = new Set([...TERMS_OF_DEAL, 'condition', 'brand', 'size']);

/** Only a rent has a period. Any other ad gets the term that all ads hold. */
export function rentPeriodTerm(market: Market, ad: RentedAd): string {
  const period = rentPeriodOf(market, ad);
  return period ? filterTerm('rent period', period) : EVERYTHING;
}

function sharing({ attributes }: DescribedAd, id: string): Expression {
  const value = attributes[id];
  return value === undefined ? EVERYTHING : filterTerm(`attr ${id}`, String(value));
}

function neighbourhoods({ city, district, locality }: DescribedAd): Expression[] {
  const inCity = filterTerm('city', city);
  if (district) return [filterTerm('district', district), inCity];
  const inLocality = locality ? all([inCity, filterTerm('locality', locality)]) : NOTHING;
  // Towns that the site does not list have nothing in common.
  return city === 'other' ? [inLocality] : [inLocality, inCity];
}

function kinds(ad: DescribedAd): Expression[] {
  const { title, category, attributes } = ad;
  if (attributes.model !== undefined) {
    const model = sharing(ad, 'model');
    // Sellers spell a model in many ways, which the lexicon brings together.
    const { same = NOTHING } = likenessOf(String(attributes.model), category);
    return [model, any([model, same])].map((kind) => all([kind, sharing(ad, 'make')]));
  }
  const { same, related } = likenessOf(title, category);
  if (same) return [same];
  const words = termsIn(related);
  const isDescribed = Object.keys(attributes).some((id) => !INCIDENTAL.has(id));
  return [all(words), isDescribed ? EVERYTHING : (words[0] ?? NOTHING)];
}

/**
 * Where to look for comparable ads. `circles` go from the narrowest to the widest: for a home its
 * district and then its city, and for anything else the same model or thing anywhere. All lie
 * within `field`, the ads of the same category on the same terms.
 */
export function circlesOf(market: Market, ad: DescribedAd) {
  const field = all([
    filterTerm('category', ad.category),
    sharing(ad, 'deal'),
    rentPeriodTerm(market, ad),
  ]);
  const isProperty = categoryPath(market, ad.category)[0]?.id === 'property';
  const circles = distinct(isProperty ? neighbourhoods(ad) : kinds(ad))
    .filter((circle) => circle !== NOTHING)
    .map((circle) => all([circle, field]));
  return { field, circles };
}
