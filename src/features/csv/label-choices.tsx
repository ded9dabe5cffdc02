import type { CsvImport } from '#domain/csv/csv-import.ts';
import { offeredCategories } from '#domain/market/categories.ts';
import { Select } from '#src/ui/select.tsx';
import { useLocale } from '#src/ui/texts/use-locale.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import { useMarket } from '#src/ui/use-market.ts';
import styles from './csv.module.css';
import type { ImportActions } from './use-csv-import.ts';

interface Props extends Pick<CsvImport, 'labels'> {
  onChange: ImportActions['correct'];
}

/** The category that each of the file's own labels means. */
export function LabelChoices({ labels, onChange }: Props) {
  const t = useText();
  const { language } = useLocale();
  const categories = offeredCategories(useMarket());
  if (labels.length === 0) return null;

  function assign(label: string, category: string | null) {
    const chosen = { label, category };
    onChange(
      { categories: [chosen] },
      { labels: labels.map((each) => (each.label === label ? chosen : each)) },
    );
  }

  return (
    <details className={styles.more}>
      <summary>{t('csv.labels', { count: labels.length })}</summary>
      <div className={styles.columns}>
        {labels.map(({ label, category }) => (
          <Select
            key={label}
            label={label}
            value={category ?? ''}
            onChange={({ target }) => assign(label, target.value || null)}
          >
            <option value="">{t('csv.labels.automatic')}</option>
            {categories
              .filter(({ parentId }) => !parentId)
              .map((top) => (
                <optgroup key={top.id} label={top.names[language]}>
                  {[top, ...categories.filter(({ parentId }) => parentId === top.id)].map(
                    ({ id, names }) => (
                      <option key={id} value={id}>
                        {names[language]}
                      </option>
                    ),
                  )}
                </optgroup>
              ))}
          </Select>
        ))}
      </div>
    </details>
  );
}
