import type { Market } from '#domain/market/market.ts';
import { circlesOf } from '#domain/price-guide/circles.ts';
import { comparablesOf } from '#domain/price-guide/comparables.ts';
import { voicesOf } from '#domain/price-guide/evidence.ts';
import { type Expression, NOTHING } from '#domain/search/expression.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import { indexed } from '../indexed.ts';
import type { SearchIndex } from '../search-index.ts';
import type { TermSets } from '../segments/term-sets.ts';
import { adsElsewhere, evidenceIn, factsOf, type IndexedEvidence } from './indexed-evidence.ts';
import type { SoldEvidence } from './recent-sales.ts';

/** An ad without its price. One that is still being written has no id. */
export type Described = Pick<
  ListingRow,
  'owner_id' | 'title' | 'category' | 'city' | 'district' | 'locality' | 'attributes'
> & { id?: string };

/** The ad as the index would hold it, and where to look for its like. */
export function subjectOf(market: Market, ad: Described) {
  const { entry, attributes } = indexed(market, {
    ...ad,
    price: null,
    description: '',
    photos: '[]',
  });
  return {
    facts: factsOf(entry),
    seller: entry.seller,
    deal: attributes.deal,
    ...circlesOf(market, { ...ad, attributes }),
  };
}

export async function keyOfListing({ db }: SearchIndex, id: string | undefined) {
  const entry = db
    .selectFrom('search_entries')
    .select('key')
    .where('listing_id', '=', id ?? '');
  return (await entry.executeTakeFirst())?.key;
}

export const expressionsOf = ({ field, circles }: ReturnType<typeof subjectOf>): Expression[] => [
  field,
  ...circles,
];

interface Options<Sold> {
  ownKey: number | undefined;
  needsPrice: boolean;
  sales?: Sold[];
}

/** Closest first. `sets` has read the subject's `expressionsOf`. */
export function findComparables<Sold extends SoldEvidence = never>(
  sets: TermSets,
  subject: ReturnType<typeof subjectOf>,
  { sales = [], ...wanted }: Options<Sold>,
) {
  const { field, circles } = subject;
  const elsewhere = adsElsewhere(sets, field, circles[0] ?? NOTHING);
  const voices = (seller: number) => voicesOf(elsewhere.get(seller) ?? 0);
  const online = evidenceIn(sets, { circles, voices, ...wanted });
  const widest = online.at(-1)?.circle ?? Infinity;
  const sold = sales.filter(({ circle }) => circle <= widest);
  return comparablesOf<IndexedEvidence | Sold>(subject, [...online, ...sold], voices);
}
