import { ArrowDown, ArrowUp } from 'lucide-react';
import type { StockSort, StockView } from '#domain/listings/stock-view.ts';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { isDescending } from './matching-ads.ts';
import styles from './table.module.css';

const COLUMNS: StockSort[] = ['title', 'reference', 'price', 'expiry', 'views', 'leads'];

interface Props {
  view: StockView;
  hasReferences: boolean;
  /** Every row of this page is. */
  isSelected: boolean;
  onSelect(on: boolean): void;
  onChange(change: StockView): void;
}

export function TableHead({ view, hasReferences, isSelected, onSelect, onChange }: Props) {
  const t = useText();
  const Arrow = isDescending(view) ? ArrowDown : ArrowUp;
  const direction = isDescending(view) ? 'descending' : 'ascending';
  return (
    <thead>
      <tr>
        <th scope="col" className={styles.check}>
          <Checkbox
            label={<span className={styles.phoneLabel}>{t('dashboard.table.selectPage')}</span>}
            aria-label={t('dashboard.table.selectPage')}
            checked={isSelected}
            onChange={({ target }) => onSelect(target.checked)}
          />
        </th>
        {COLUMNS.filter((id) => hasReferences || id !== 'reference').map((id) => (
          <th
            key={id}
            scope="col"
            className={styles[id]}
            aria-sort={id === view.sort ? direction : undefined}
          >
            <button
              type="button"
              data-repeatable
              title={
                id === 'views' || id === 'leads' ? t(`dashboard.column.${id}.hint`) : undefined
              }
              onClick={() => onChange({ sort: id, reversed: id === view.sort && !view.reversed })}
            >
              {id === 'expiry' ? t('dashboard.column.status') : t(`dashboard.column.${id}`)}
              {id === view.sort && <Arrow size={14} aria-hidden />}
            </button>
          </th>
        ))}
        <th scope="col" className={styles.actions}>
          <span className="visually-hidden">{t('dashboard.column.actions')}</span>
        </th>
      </tr>
    </thead>
  );
}
