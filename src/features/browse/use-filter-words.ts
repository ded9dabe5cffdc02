import type { Reading, SearchQuery } from '#domain/listings/search-query.ts';
import { formatAttribute } from '#domain/market/attributes.ts';
import { DEAL, findAttribute, findCategory } from '#domain/market/categories.ts';
import { findDistrict, findPlace } from '#domain/market/places.ts';
import { formatPrice } from '#domain/prices/format-price.ts';
import { budgetsIn, wideningsOf } from '#domain/search/widenings.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { endsOf } from './read-filters.ts';

interface ActiveFilter {
  filter: string;
  label: string;
  without: SearchQuery;
}

/** Puts the filters of a search into the reader's words. */
export function useFilterWords() {
  const t = useText();
  const market = useMarket();
  const { locale, language } = useLocale();

  function range(ends: string, word: (end: string) => string): string {
    const [min, max] = endsOf(ends);
    if (min === max) return word(min);
    if (!max) return t('browse.range.from', { min: word(min) });
    if (!Number(min)) return t('browse.range.upTo', { max: word(max) });
    return t('browse.range.between', { min: word(min), max: word(max) });
  }

  const priceRange = (ends: string) =>
    range(ends, (end) => formatPrice(Number(end), locale, market.currency));

  function attributeLabel({ attributes }: SearchQuery, id: string): string {
    const value = attributes?.[id] ?? '';
    const attribute = findAttribute(market, id);
    if (!attribute) return value;
    const word = (end: string) => formatAttribute(attribute, end, locale);
    if (id === DEAL) return word(value);
    return t('browse.attribute', {
      name: attribute.names[language],
      value: attribute.kind === 'number' ? range(value, word) : word(value),
    });
  }

  function districtsLabel(ids: string): string {
    const names = ids
      .split(',')
      .map((id) => findDistrict(market, id)?.district.names[language] ?? id);
    return new Intl.ListFormat(locale, { type: 'disjunction' }).format(new Set(names));
  }

  function labelOf(query: SearchQuery, filter: string): string {
    const { category = '', city = '', radius, minPrice, maxPrice } = query;
    if (filter === 'category') return findCategory(market, category)?.names[language] ?? category;
    if (filter === 'price') return priceRange([minPrice, maxPrice].join('..'));
    if (filter === 'budget') {
      const budgets = budgetsIn(market, query.q);
      const ends = [budgets.find(({ min }) => min)?.min, budgets.find(({ max }) => max)?.max];
      return priceRange(ends.join('..'));
    }
    if (filter === 'district') return districtsLabel(query.district ?? '');
    if (filter === 'withPhoto') return t('browse.withPhoto');
    if (filter === 'seller') return t('browse.oneSeller');
    if (filter.startsWith('attr.')) return attributeLabel(query, filter.slice('attr.'.length));
    const place = city ? (findPlace(market, city)?.names[language] ?? city) : t('browse.nearMe');
    return radius ? t('browse.around', { place, radius }) : place;
  }

  function activeFilters(query: SearchQuery): ActiveFilter[] {
    return wideningsOf(market, query).map(({ filter, query: without }) => ({
      filter,
      label: labelOf(query, filter),
      without,
    }));
  }

  function readingLabel({ kind, value }: Reading): string {
    if (kind === 'spelling') return t('browse.readAs', { value });
    if (kind === 'district') return districtsLabel(value);
    if (kind === 'place') return labelOf({ city: value.split(',')[0] }, 'city');
    return labelOf({ attributes: { [kind.slice('attr.'.length)]: value } }, kind);
  }

  /** How the search read its words. A budget is among the active filters already. */
  function readingsOf(query: SearchQuery, readings: Reading[] = []): ActiveFilter[] {
    return readings
      .filter(({ kind }) => kind !== 'price')
      .map((reading, at) => ({
        filter: `reading ${at}`,
        label: readingLabel(reading),
        without: { ...query, q: reading.without || undefined },
      }));
  }

  return { priceRange, activeFilters, readingsOf };
}
