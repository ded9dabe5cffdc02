import { ChevronLeft } from 'lucide-react';
import { Link } from 'wouter';
import type { FacetCount, SearchQuery } from '#domain/listings/search-query.ts';
import { categoriesBelow, categoryPath, findCategory } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { browsePath } from './browse-address.ts';
import { Count } from './counts.tsx';
import styles from './filters.module.css';

export function categoryLink(query: SearchQuery, category: string | undefined): string {
  return browsePath({ ...query, category });
}

/** The categories one level down that hold ads of this search, or may hold uncounted ones. */
export function narrowerCategories(
  market: Market,
  { category = '' }: SearchQuery,
  counts: FacetCount[],
) {
  const capped = counts.some((counted) => counted.capped);
  return categoriesBelow(market, findCategory(market, category)?.id ?? null).flatMap((child) => {
    const count = counts.find(({ value }) => value === child.id)?.count;
    return count || capped ? [{ ...child, count, capped }] : [];
  });
}

export function CategoryFilter({ query, counts }: { query: SearchQuery; counts: FacetCount[] }) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const path = categoryPath(market, query.category ?? '');
  const chosen = path.at(-1);
  const narrower = narrowerCategories(market, query, counts);
  if (!chosen && narrower.length === 0) return null;
  return (
    <fieldset>
      <legend>{t('browse.category')}</legend>
      <ul className={styles.categories}>
        {path.map((_, at) => {
          const above = path[at - 1];
          return (
            <li key={above?.id ?? ''}>
              <Link href={categoryLink(query, above?.id)}>
                <ChevronLeft size={16} aria-hidden />
                {above?.names[language] ?? t('browse.allCategories')}
              </Link>
            </li>
          );
        })}
        {chosen && <li className={styles.chosen}>{chosen.names[language]}</li>}
        {narrower.map(({ id, names, count, capped }) => (
          <li key={id}>
            <Link href={categoryLink(query, id)}>
              {names[language]} <Count of={{ count, capped }} />
            </Link>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
