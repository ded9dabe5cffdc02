import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import { attributesOf, categoriesBelow, DEAL, findAttribute } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { AttributeFilter } from './attribute-filter.tsx';
import { CategoryFilter } from './category-filter.tsx';
import { DistrictFilter } from './district-filter.tsx';
import { FacetLinks } from './facet-links.tsx';
import styles from './filters.module.css';
import { PlaceFilter } from './place-filter.tsx';
import { PriceFilter } from './price-filter.tsx';

/** A top-level category offers only what most of its children share: a boat has no gearbox. */
function attributesToOffer(
  market: Market,
  { category = '', attributes: chosen = {} }: SearchQuery,
  hasRentals: boolean,
) {
  const children = categoriesBelow(market, category);
  const childrenWith = (id: string) =>
    children.filter((child) => attributesOf(market, child.id).some((each) => each.id === id));
  const own = attributesOf(market, category);
  const shared = own.filter(({ id }) => childrenWith(id).length >= children.length / 2);
  // Whatever is not for rent counts as for sale, so that choice alone would narrow nothing.
  const deal = hasRentals ? [DEAL] : [];
  const others = shared.map(({ id }) => id).filter((id) => id !== DEAL);
  const ids = new Set([...deal, ...others, ...Object.keys(chosen)]);
  return [...ids].flatMap(
    (id) => own.find((each) => each.id === id) ?? findAttribute(market, id) ?? [],
  );
}

export function Filters({
  query,
  results,
}: {
  query: SearchQuery;
  results: SearchResults | undefined;
}) {
  const t = useText();
  const market = useMarket();
  if (!results) return null;
  const { facets, totalCapped } = results;
  const withPhoto = { value: 'true', count: facets.withPhoto, capped: totalCapped };
  const hasRentals = facets.attributes[DEAL]?.some(({ value }) => value !== 'sale') ?? false;
  const category = facets.mainCategory ?? query.category;
  return (
    <div className={styles.filters}>
      <CategoryFilter query={query} counts={facets.category} />
      <PlaceFilter query={query} counts={facets.city} />
      <DistrictFilter query={query} counts={facets.district} />
      <PriceFilter query={query} bands={facets.price} />
      {attributesToOffer(market, { ...query, category }, hasRentals).map((attribute) => (
        <AttributeFilter
          key={attribute.id}
          attribute={attribute}
          query={query}
          counts={facets.attributes[attribute.id]}
        />
      ))}
      <FacetLinks
        options={[withPhoto]}
        chosen={query.withPhoto?.toString()}
        label={() => t('browse.withPhoto')}
        queryWith={(value) => ({ ...query, withPhoto: Boolean(value) })}
      />
    </div>
  );
}
