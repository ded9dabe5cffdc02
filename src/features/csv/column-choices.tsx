import { useState } from 'react';
import { assignColumn } from '#domain/csv/assign-column.ts';
import type { ColumnMapping } from '#domain/csv/csv-fields.ts';
import type { CsvImport } from '#domain/csv/csv-import.ts';
import { Select } from '#src/ui/select.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './csv.module.css';
import { useFieldNames } from './use-field-names.ts';

interface Props {
  upload: CsvImport;
  onChange(mapping: ColumnMapping): void;
}

const optionsOf = (names: Map<string, string>) =>
  [...names].map(([id, name]) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

export function ColumnChoices({ upload, onChange }: Props) {
  const t = useText();
  const { columns, mapping } = upload;
  const { fields, attributes } = useFieldNames();
  // Columns stay where they first appeared, so that none moves away from under the pointer.
  const [{ mapping: matched, hasTitle: hadTitle }] = useState(upload);
  const indexes = [...columns.keys()];
  const unmatched = indexes.filter((at) => !matched[at]);

  const choices = (shown: number[]) => (
    <div className={styles.columns}>
      {shown.map((at) => (
        <Select
          key={at}
          label={columns[at]?.header || t('csv.column', { number: at + 1 })}
          hint={<bdi>{columns[at]?.example}</bdi>}
          value={mapping[at] ?? ''}
          onChange={({ target }) => onChange(assignColumn(mapping, at, target.value || null))}
        >
          <option value="">{t('csv.ignore')}</option>
          {optionsOf(fields)}
          <optgroup label={t('csv.details')}>
            {optionsOf(attributes)}
            <option value="id">{t('csv.identifier')}</option>
            <option value="version">{t('csv.version')}</option>
          </optgroup>
        </Select>
      ))}
    </div>
  );

  return (
    <>
      {choices(indexes.filter((at) => matched[at]))}
      {unmatched.length > 0 && (
        <details className={styles.more} open={!hadTitle}>
          <summary>{t('csv.ignored', { count: mapping.filter((field) => !field).length })}</summary>
          {choices(unmatched)}
        </details>
      )}
    </>
  );
}
