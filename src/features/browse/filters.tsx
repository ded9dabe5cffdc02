import { deal } from '#domain/categories/attribute-definitions.ts';
import { findAttribute, findCategory } from '#domain/categories/categories.ts';
import type { SearchQuery, SearchResults } from '#domain/listings/search-query.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { AttributeFilter } from './attribute-filter.tsx';
import { CategoryFilter } from './category-filter.tsx';
import { FacetLinks } from './facet-links.tsx';
import styles from './filters.module.css';
import { PlaceFilter } from './place-filter.tsx';
import { PriceFilter } from './price-filter.tsx';

/** A top-level category offers only what most of its children share: a boat has no gearbox. */
function attributesToOffer({ category = '', attributes: chosen = {} }: SearchQuery) {
  const { attributes = [], children = [] } = findCategory(category) ?? {};
  const shared = attributes.filter(
    (attribute) =>
      children.filter((child) => child.attributes.includes(attribute)).length >=
      children.length / 2,
  );
  return [
    ...new Set([deal, ...shared, ...Object.keys(chosen).flatMap((id) => findAttribute(id) ?? [])]),
  ];
}

export function Filters({
  query,
  results,
}: {
  query: SearchQuery;
  results: SearchResults | undefined;
}) {
  const t = useText();
  if (!results) return null;
  const { facets, totalCapped } = results;
  const withPhoto = { value: 'true', count: facets.withPhoto, capped: totalCapped };
  return (
    <div className={styles.filters}>
      <CategoryFilter query={query} counts={facets.category} />
      <PlaceFilter query={query} counts={facets.city} />
      <PriceFilter query={query} bands={facets.price} />
      {attributesToOffer(query).map((attribute) => (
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
