import { CircleAlert, CircleCheck } from 'lucide-react';
import type { CsvImport } from '#domain/csv/csv-import.ts';
import { findCategory } from '#domain/market/categories.ts';
import { placeName } from '#domain/market/places.ts';
import { Price } from '#src/ui/price.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './csv.module.css';

/** Rows of a file: the ad that each makes, or why it makes none. */
export function RowList({ rows }: Pick<CsvImport, 'rows'>) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  return (
    <ul className={styles.rows}>
      {rows.map((row) => (
        <li key={row.row}>
          {'reason' in row ? (
            <CircleAlert size={20} className={styles.refused} aria-hidden />
          ) : (
            <CircleCheck size={20} className={styles.accepted} aria-hidden />
          )}
          <div className={styles.words}>
            {row.title && <bdi>{row.title}</bdi>}
            <p className={styles.quiet}>
              {t('csv.row', { row: row.row })}
              {' · '}
              {'reason' in row ? (
                row.reason
              ) : (
                <>
                  {findCategory(market, row.category)?.names[language]} ·{' '}
                  <bdi>{placeName(market, row, language)}</bdi>
                </>
              )}
            </p>
            {'price' in row && <Price amount={row.price} />}
          </div>
        </li>
      ))}
    </ul>
  );
}
