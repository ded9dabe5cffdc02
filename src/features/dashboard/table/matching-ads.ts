import type { AdTotals } from '#domain/listings/ad-totals.ts';
import { isExpired } from '#domain/listings/bulk-change.ts';
import { expiresSoon } from '#domain/listings/renewal.ts';
import type { StockFilter, StockSort, StockView } from '#domain/listings/stock-view.ts';
import { fold } from '#domain/text/fold.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';

export type TotalsById = Map<string, AdTotals>;

export function passes(ad: MyListing, filter: StockFilter, now: Date): boolean {
  switch (filter) {
    case 'expiring':
      return ad.status === 'approved' && expiresSoon(ad, now);
    case 'expired':
      return isExpired(ad);
    case 'noPhoto':
      return ad.photos.length === 0;
    case 'refused':
      return Boolean(ad.refusal) || ad.unsent.some(({ delivery }) => delivery.state === 'failed');
    default:
      return ad.status === filter;
  }
}

/** Each typed word must be part of the title or the reference. */
export function searched(ads: MyListing[], { q = '', category }: StockView): MyListing[] {
  const words = fold(q).split(/\s+/).filter(Boolean);
  return ads.filter((ad) => {
    if (category && ad.category !== category) return false;
    const text = words.length > 0 ? fold(`${ad.title} ${ad.reference ?? ''}`) : '';
    return words.every((word) => text.includes(word));
  });
}

const USUALLY_DESCENDING: StockSort[] = ['created', 'updated', 'views', 'leads'];

export function isDescending({ sort = 'created', reversed = false }: StockView): boolean {
  return USUALLY_DESCENDING.includes(sort) !== reversed;
}

function sortValue(ad: MyListing, sort: StockSort, totals: TotalsById | undefined) {
  const time = (date: string | null) => (date ? Date.parse(date) : null);
  switch (sort) {
    case 'created':
      return time(ad.createdAt);
    case 'updated':
      return time(ad.updatedAt);
    case 'expiry':
      return time(ad.expiresAt);
    case 'views':
    case 'leads':
      return totals?.get(ad.id)?.[sort] ?? 0;
    default:
      return ad[sort] ?? null;
  }
}

/** `ads` come newest first, which also settles ties. An ad without a value is last either way. */
export function sorted(ads: MyListing[], view: StockView, locale: string, totals?: TotalsById) {
  const { sort } = view;
  if (!sort)
    return [...ads].sort((a, b) => Number(a.status === 'sold') - Number(b.status === 'sold'));
  const direction = isDescending(view) ? -1 : 1;
  const collator = new Intl.Collator(locale, { numeric: true });
  return ads
    .map((ad) => ({ ad, value: sortValue(ad, sort, totals) }))
    .sort(({ value: a }, { value: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const isText = typeof a === 'string' || typeof b === 'string';
      return direction * (isText ? collator.compare(String(a), String(b)) : a - b);
    })
    .map(({ ad }) => ad);
}
