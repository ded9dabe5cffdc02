import { categoryPath } from '../market/categories.ts';
import type { Market } from '../market/market.ts';
import { fold } from '../text/fold.ts';
import type { Listing } from './listing.ts';

export type RentPeriod = 'night' | 'day' | 'week' | 'month' | 'year';
export type RentedAd = Pick<Listing, 'title' | 'category' | 'attributes'>;

/** Every ad in these categories is a rent, whatever it says. */
export const RENTED_CATEGORIES = new Set(['flatshares', 'holiday-rentals']);

/** 'Par mois', '/mois', or one of some words that say the same. */
const saying = (unit: string, words: string) =>
  new RegExp(
    `(?:(?:/ ?|\\b(?:par|per|a|au|la) )(?:${unit})|(?:^|\\P{L})(?:${fold(words)}))(?!\\p{L})`,
    'u',
  );

/** A lease "à l'année" is still priced by the month, so no words stand for the year. */
const STATED: [RentPeriod, RegExp][] = [
  [
    'month',
    saying('mois|month', 'mensuel|mensuelle|monthly|longue durée|بالشهر|للشهر|شهري|الشهري'),
  ],
  ['week', saying('semaine|week', 'weekly|بالأسبوع|للأسبوع')],
  [
    'day',
    saying(
      'jours?|journee|nuits?|day|night',
      'nuitée|journalier|journalière|courte durée|vacances|daily|nightly|يومي|اليومي|باليوم|لليوم|بالليلة|لليلة|بالنهار',
    ),
  ],
];

/**
 * What a rent pays for: as the seller chose, or as the title says, or else as is usual for homes
 * and vehicles. Undefined for a sale, and for other things when nothing says.
 */
export function rentPeriodOf(market: Market, ad: RentedAd): RentPeriod | undefined {
  const { attributes, category } = ad;
  if (attributes.deal !== 'rent' && !RENTED_CATEGORIES.has(category)) return undefined;
  const chosen = attributes.rentPeriod;
  if (chosen === 'night' || chosen === 'week' || chosen === 'month' || chosen === 'year') {
    return chosen;
  }
  const branch = categoryPath(market, category)[0]?.id;
  const title = fold(ad.title);
  const stated = STATED.find(([, pattern]) => pattern.test(title))?.[0];
  if (branch !== 'property') return stated ?? (category === 'cars' ? 'day' : undefined);
  if (stated) return stated === 'day' ? 'night' : stated;
  return category === 'holiday-rentals' ? 'night' : 'month';
}
