import { CircleAlert, CircleCheck } from 'lucide-react';
import { findCategory } from '#domain/categories/categories.ts';
import type { CsvImport } from '#domain/csv/csv-import.ts';
import { placeName } from '#domain/places/places.ts';
import { Price } from '#src/ui/price.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './csv.module.css';

/** Rows of a file: the ad that each makes, or why it makes none. */
export function RowList({ rows }: Pick<CsvImport, 'rows'>) {
  const t = useText();
  const { language } = useLocale();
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
                  {findCategory(row.category)?.names[language]} ·{' '}
                  <bdi>{placeName(row, language)}</bdi>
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
