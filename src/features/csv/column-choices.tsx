import { useState } from 'react';
import { AD_FIELDS, type ColumnMapping } from '#domain/csv/csv-fields.ts';
import type { CsvImport } from '#domain/csv/csv-import.ts';
import { allAttributes } from '#domain/market/categories.ts';
import { Select } from '#src/ui/select.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './csv.module.css';

interface Props extends Pick<CsvImport, 'columns' | 'mapping'> {
  onChange(mapping: ColumnMapping): void;
}

export function ColumnChoices({ columns, mapping, onChange }: Props) {
  const t = useText();
  const { language } = useLocale();
  const market = useMarket();
  // Columns stay where they first appeared, so that none moves away from under the pointer.
  const [matched] = useState(mapping);
  const indexes = [...columns.keys()];
  const unmatched = indexes.filter((at) => !matched[at]);

  function assign(column: number, field: string | null) {
    onChange(mapping.map((held, at) => (at === column ? field : held === field ? null : held)));
  }

  const choices = (shown: number[]) => (
    <div className={styles.columns}>
      {shown.map((at) => (
        <Select
          key={at}
          label={columns[at]?.header || t('csv.column', { number: at + 1 })}
          hint={<bdi>{columns[at]?.example}</bdi>}
          value={mapping[at] ?? ''}
          onChange={({ target }) => assign(at, target.value || null)}
        >
          <option value="">{t('csv.ignore')}</option>
          {AD_FIELDS.map((field) => (
            <option key={field} value={field}>
              {t(`csv.field.${field}`)}
            </option>
          ))}
          <optgroup label={t('csv.details')}>
            {allAttributes(market).map(({ id, names }) => (
              <option key={id} value={id}>
                {names[language]}
              </option>
            ))}
            <option value="id">{t('csv.identifier')}</option>
          </optgroup>
        </Select>
      ))}
    </div>
  );

  return (
    <>
      {choices(indexes.filter((at) => matched[at]))}
      {unmatched.length > 0 && (
        <details className={styles.ignored} open={!matched.includes('title')}>
          <summary>{t('csv.ignored', { count: mapping.filter((field) => !field).length })}</summary>
          {choices(unmatched)}
        </details>
      )}
    </>
  );
}
