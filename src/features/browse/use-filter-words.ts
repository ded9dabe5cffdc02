import { deal } from '#domain/categories/attribute-definitions.ts';
import { formatAttribute } from '#domain/categories/attributes.ts';
import { findAttribute, findCategory } from '#domain/categories/categories.ts';
import type { SearchQuery } from '#domain/listings/search-query.ts';
import { findPlace } from '#domain/places/places.ts';
import { formatPrice } from '#domain/prices/format-price.ts';
import { splitBudget } from '#domain/search/query-budget.ts';
import { wideningsOf } from '#domain/search/widenings.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { endsOf } from './read-filters.ts';

interface ActiveFilter {
  filter: string;
  label: string;
  without: SearchQuery;
}

/** Puts the filters of a search into the reader's words. */
export function useFilterWords() {
  const t = useText();
  const { locale, language } = useLocale();

  function range(ends: string, word: (end: string) => string): string {
    const [min, max] = endsOf(ends);
    if (min === max) return word(min);
    if (!max) return t('browse.range.from', { min: word(min) });
    if (!Number(min)) return t('browse.range.upTo', { max: word(max) });
    return t('browse.range.between', { min: word(min), max: word(max) });
  }

  const priceRange = (ends: string) => range(ends, (end) => formatPrice(Number(end), locale));

  function attributeLabel({ attributes }: SearchQuery, id: string): string {
    const value = attributes?.[id] ?? '';
    if (id === deal.id) return formatAttribute(deal, value, locale);
    const attribute = findAttribute(id);
    if (!attribute) return value;
    const word = (end: string) => formatAttribute(attribute, end, locale);
    return t('browse.attribute', {
      name: attribute.names[language],
      value: attribute.kind === 'number' ? range(value, word) : word(value),
    });
  }

  function labelOf(query: SearchQuery, filter: string): string {
    const { category = '', city = '', radius, minPrice, maxPrice } = query;
    if (filter === 'category') return findCategory(category)?.names[language] ?? category;
    if (filter === 'price') return priceRange([minPrice, maxPrice].join('..'));
    if (filter === 'budget') return priceRange(`..${splitBudget(query.q ?? '').budget}`);
    if (filter === 'withPhoto') return t('browse.withPhoto');
    if (filter === 'seller') return t('browse.oneSeller');
    if (filter.startsWith('attr.')) return attributeLabel(query, filter.slice('attr.'.length));
    const place = city ? (findPlace(city)?.names[language] ?? city) : t('browse.nearMe');
    return radius ? t('browse.around', { place, radius }) : place;
  }

  function activeFilters(query: SearchQuery): ActiveFilter[] {
    return wideningsOf(query).map(({ filter, query: without }) => ({
      filter,
      label: labelOf(query, filter),
      without,
    }));
  }

  return { priceRange, activeFilters };
}
