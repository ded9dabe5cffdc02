import { FormattedNumber } from 'react-intl';
import type { FacetCount, SearchQuery } from '#domain/listings/search-query.ts';
import { ChipLink, ChipRow } from '#src/ui/chip.tsx';
import { browsePath } from './browse-address.ts';
import styles from './filters.module.css';

interface Props {
  options: FacetCount[];
  chosen: string | undefined;
  label(value: string): string;
  /** The search with that value, or without any when it is empty. */
  queryWith(value: string): SearchQuery;
}

export function Count({ count }: { count: number }) {
  return (
    <span className={styles.count}>
      (<FormattedNumber value={count} />)
    </span>
  );
}

/** A few options with their counts. Pressing the chosen one takes it off. */
export function FacetLinks({ options, chosen, label, queryWith }: Props) {
  return (
    <ChipRow wrap>
      {options.map(({ value, count }) => (
        <ChipLink
          key={value}
          href={browsePath(queryWith(value === chosen ? '' : value))}
          rel="nofollow"
          selected={value === chosen}
        >
          <bdi>{label(value)}</bdi> <Count count={count} />
        </ChipLink>
      ))}
    </ChipRow>
  );
}
