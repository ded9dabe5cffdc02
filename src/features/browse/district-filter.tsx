import type { FacetCount, SearchQuery } from '#domain/listings/search-query.ts';
import { districtsAsked, findDistrict } from '#domain/market/places.ts';
import { ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { browsePath } from './browse-address.ts';
import { Count } from './counts.tsx';
import styles from './filters.module.css';

const SHOWN_AT_FIRST = 8;

/** The districts that hold ads, the fullest first. Each press adds one to the search, or takes it off. */
export function DistrictFilter({
  query,
  counts = [],
}: {
  query: SearchQuery;
  counts?: FacetCount[];
}) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  const chosen = districtsAsked(market, query);
  const uncounted = chosen.filter((id) => !counts.some(({ value }) => value === id));
  const options = [...counts, ...uncounted.map((value) => ({ value, count: 0 }))];
  if (options.length === 0) return null;

  const toggled = (id: string) =>
    chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id].sort();
  const chips = (shown: FacetCount[]) => (
    <ChipRow wrap>
      {shown.map(({ value, ...counted }) => (
        <ChipLink
          key={value}
          href={browsePath({ ...query, district: toggled(value).join() })}
          rel="nofollow"
          selected={chosen.includes(value)}
        >
          <bdi>{findDistrict(market, value)?.district.names[language] ?? value}</bdi>{' '}
          <Count of={counted} />
        </ChipLink>
      ))}
    </ChipRow>
  );
  const first = options.filter(({ value }, at) => at < SHOWN_AT_FIRST || chosen.includes(value));
  const rest = options.filter((option) => !first.includes(option));
  return (
    <fieldset>
      <legend>{t('listing.districts')}</legend>
      {chips(first)}
      {rest.length > 0 && (
        <details className={styles.bands}>
          <summary>{t('listing.moreDistricts', { count: rest.length })}</summary>
          {chips(rest)}
        </details>
      )}
    </fieldset>
  );
}
