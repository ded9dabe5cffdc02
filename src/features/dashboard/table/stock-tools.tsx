import { ArrowDownWideNarrow, ArrowUpNarrowWide, Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { QUERY_MAX_LENGTH } from '#domain/limits.ts';
import { STOCK_FILTERS, STOCK_SORTS, type StockView } from '#domain/listings/stock-view.ts';
import { findCategory } from '#domain/market/categories.ts';
import type { MyListing } from '#src/db/queries/my-listings.ts';
import { IconButton } from '#src/ui/button.tsx';
import { Chip, ChipRow } from '#src/ui/chip.tsx';
import { Select } from '#src/ui/select.tsx';
import { TextField } from '#src/ui/text-field.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { isDescending, passes } from './matching-ads.ts';
import styles from './table.module.css';

/** Safari refuses more than a hundred changes of address in a row. */
const TYPING_PAUSE_MS = 200;

interface Props {
  listings: MyListing[];
  /** Those that the search and the category leave. The chips count these. */
  found: MyListing[];
  view: StockView;
  onChange(change: StockView): void;
}

export function StockTools({ listings, found, view, onChange }: Props) {
  const t = useText();
  const market = useMarket();
  const { language } = useLocale();
  const now = new Date();
  const categories = [
    ...new Set([...listings.map((ad) => ad.category), view.category ?? '']),
  ].filter(Boolean);
  const filters = STOCK_FILTERS.map((id) => ({
    id,
    count: found.filter((ad) => passes(ad, id, now)).length,
  })).filter(({ id, count }) => count > 0 || id === view.show);
  const sort = view.sort ?? 'created';

  return (
    <div className={styles.finder}>
      <div className={styles.tools}>
        <SearchField q={view.q ?? ''} onSearch={(q) => onChange({ q })} />
        {categories.length > 1 && (
          <Select
            hideLabel
            label={t('sell.category')}
            value={view.category ?? ''}
            onChange={({ target }) => onChange({ category: target.value })}
          >
            <option value="">{t('dashboard.table.allCategories')}</option>
            {categories.map((id) => (
              <option key={id} value={id}>
                {findCategory(market, id)?.names[language] ?? id}
              </option>
            ))}
          </Select>
        )}
        <div className={styles.sort}>
          <Select
            hideLabel
            label={t('dashboard.table.sort')}
            value={sort}
            onChange={({ target }) =>
              onChange({ sort: STOCK_SORTS.find((id) => id === target.value), reversed: false })
            }
          >
            {STOCK_SORTS.map((id) => (
              <option key={id} value={id}>
                {t(`dashboard.column.${id}`)}
              </option>
            ))}
          </Select>
          <IconButton
            data-repeatable
            icon={isDescending(view) ? ArrowDownWideNarrow : ArrowUpNarrowWide}
            label={t('dashboard.table.reverse')}
            onClick={() => onChange({ sort, reversed: !view.reversed })}
          />
        </div>
      </div>
      <ChipRow>
        <Chip data-repeatable selected={!view.show} onClick={() => onChange({ show: undefined })}>
          {t('dashboard.filter.all', { count: found.length })}
        </Chip>
        {filters.map(({ id, count }) => (
          <Chip
            key={id}
            data-repeatable
            selected={id === view.show}
            onClick={() => onChange({ show: id })}
          >
            {t(`dashboard.filter.${id}`, { count })}
          </Chip>
        ))}
      </ChipRow>
    </div>
  );
}

function SearchField({ q, onSearch }: { q: string; onSearch(q: string): void }) {
  const t = useText();
  const [typed, setTyped] = useState<string>();
  const search = useEffectEvent(onSearch);
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => {
      search(typed);
      setTyped(undefined);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <TextField
      hideLabel
      type="search"
      className={styles.search}
      label={t('dashboard.table.search')}
      placeholder={t('dashboard.table.search')}
      maxLength={QUERY_MAX_LENGTH}
      start={<Search size={18} aria-hidden />}
      value={typed ?? q}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
}
