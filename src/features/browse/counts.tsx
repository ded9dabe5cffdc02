import { createContext, use } from 'react';
import { useIntl } from 'react-intl';
import type { FacetCount } from '#domain/listings/search-query.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './filters.module.css';

/** The counts belong to an earlier search: another is loading, or is being typed. */
export const CountsOutdated = createContext(false);

export type Counted = Partial<Pick<FacetCount, 'count' | 'capped'>>;

/** '(47)', or '(47+)' when counting stopped early. */
export function useCountText(): (option: Counted) => string {
  const intl = useIntl();
  return ({ count, capped }) =>
    count === undefined ? '' : `(${intl.formatNumber(count)}${capped ? '+' : ''})`;
}

/** '128 ads'. */
export function useTotalText(): (count: number, capped?: boolean) => string {
  const t = useText();
  return (count, capped) => t(capped ? 'browse.totalCapped' : 'browse.total', { count });
}

/** An outdated count keeps its room, so that nothing moves under a finger. */
export function Count({ of }: { of: Counted }) {
  const countText = useCountText();
  return (
    <span className={styles.count} aria-hidden={use(CountsOutdated) || undefined}>
      {countText(of)}
    </span>
  );
}
