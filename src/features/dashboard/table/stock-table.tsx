import { ChevronLeft, ChevronRight, SearchX } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { AdTotals } from '#domain/listings/ad-totals.ts';
import { useRemote } from '#src/data/use-remote.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { ButtonLink, IconButton } from '#src/ui/button.tsx';
import { classNames } from '#src/ui/class-names.ts';
import { EmptyState } from '#src/ui/empty-state.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { AdRow } from './ad-row.tsx';
import { passes, searched, sorted } from './matching-ads.ts';
import { RefusedNotice, RenewalNotice } from './notices.tsx';
import { SelectionBar } from './selection-bar.tsx';
import { StockTools } from './stock-tools.tsx';
import styles from './table.module.css';
import { TableHead } from './table-head.tsx';
import { useStockView } from './use-stock-view.ts';

const ROWS_PER_PAGE = 50;
/** With no more ads than this, a phone shows no search, filter, sort or selection. */
export const FEW_ADS = 5;

/** A new search or filter clears it, so that no ad is changed unseen. */
function useSelection(scope: string) {
  const [held, setHeld] = useState({ scope, ids: new Set<string>() });
  if (held.scope !== scope) setHeld({ scope, ids: new Set() });
  function select(ads: MyListing[], on: boolean) {
    const ids = new Set(held.ids);
    for (const { id } of ads) on ? ids.add(id) : ids.delete(id);
    setHeld({ scope, ids });
  }
  return { ids: held.ids, select, clear: () => setHeld({ scope, ids: new Set() }) };
}

export function StockTable({ listings }: { listings: MyListing[] }) {
  const t = useText();
  const { locale } = useLocale();
  const [view, changeView] = useStockView();
  const { q, show, category, sort, reversed } = view;
  const top = useRef<HTMLDivElement>(null);
  const selection = useSelection(JSON.stringify([q, show, category]));
  const stats = useRemote<{ data: AdTotals[] }>('/users/listings/stats').body?.data;
  const totals = useMemo(() => stats && new Map(stats.map((ad) => [ad.id, ad])), [stats]);

  const found = useMemo(() => searched(listings, { q, category }), [listings, q, category]);
  const matching = useMemo(() => {
    const now = new Date();
    const filtered = show ? found.filter((ad) => passes(ad, show, now)) : found;
    return sorted(filtered, { sort, reversed }, locale, totals);
  }, [found, show, sort, reversed, locale, totals]);

  const lastPage = Math.max(1, Math.ceil(matching.length / ROWS_PER_PAGE));
  const page = Math.min(view.page ?? 1, lastPage);
  const before = (page - 1) * ROWS_PER_PAGE;
  const rows = matching.slice(before, before + ROWS_PER_PAGE);
  const selected = matching.filter(({ id }) => selection.ids.has(id));
  const isFew = listings.length <= FEW_ADS && !q && !show && !category && selected.length === 0;
  const hasReferences = listings.some(({ reference }) => reference);

  function turnTo(next: number) {
    changeView({ page: next });
    top.current?.scrollIntoView();
  }

  return (
    <div ref={top} className={classNames(styles.stock, isFew && styles.few)} {...oneTap}>
      <StockTools listings={listings} found={found} view={view} onChange={changeView} />
      <RefusedNotice
        onShow={
          show === 'refused'
            ? undefined
            : () => changeView({ q: '', category: '', show: 'refused' })
        }
      />
      {(show === 'expiring' || show === 'expired') && <RenewalNotice ads={matching} show={show} />}
      {matching.length === 0 ? (
        <EmptyState
          icon={SearchX}
          title={t('dashboard.table.none')}
          action={<ButtonLink href="/dashboard">{t('dashboard.table.showAll')}</ButtonLink>}
        />
      ) : (
        <table className={styles.table} aria-label={t('dashboard.tab.ads')}>
          <TableHead
            view={view}
            hasReferences={hasReferences}
            isSelected={rows.every(({ id }) => selection.ids.has(id))}
            onSelect={(on) => selection.select(rows, on)}
            onChange={changeView}
          />
          <tbody>
            {rows.map((ad) => (
              <AdRow
                key={ad.id}
                listing={ad}
                totals={totals && (totals.get(ad.id) ?? { views: 0, leads: 0 })}
                hasReferences={hasReferences}
                isSelected={selection.ids.has(ad.id)}
                onSelect={(on) => selection.select([ad], on)}
              />
            ))}
          </tbody>
        </table>
      )}
      {lastPage > 1 && (
        <nav className={styles.pages} aria-label={t('dashboard.table.pages')}>
          <IconButton
            icon={ChevronLeft}
            label={t('dashboard.table.previous')}
            disabled={page === 1}
            onClick={() => turnTo(page - 1)}
          />
          <span aria-live="polite">
            {t('dashboard.table.range', {
              from: before + 1,
              to: before + rows.length,
              count: matching.length,
            })}
          </span>
          <IconButton
            icon={ChevronRight}
            label={t('dashboard.table.next')}
            disabled={page === lastPage}
            onClick={() => turnTo(page + 1)}
          />
        </nav>
      )}
      {selected.length > 0 && (
        <SelectionBar
          ads={selected}
          matchCount={matching.length}
          onSelectAll={() => selection.select(matching, true)}
          onClear={selection.clear}
        />
      )}
    </div>
  );
}
