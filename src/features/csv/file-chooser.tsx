import { FileSpreadsheet, Upload } from 'lucide-react';
import type { DragEvent } from 'react';
import { AD_FIELDS } from '#domain/csv/csv-fields.ts';
import { BYTE_ORDER_MARK, csvLine } from '#domain/csv/spreadsheet-text.ts';
import { MAX_CSV_UPLOAD_BYTES } from '#domain/limits.ts';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './csv.module.css';

export const megabytes = MAX_CSV_UPLOAD_BYTES / 1024 / 1024;

interface Props {
  busy: boolean;
  onBrowse(): void;
  onDrop(file: File | undefined): void;
}

export function FileChooser({ busy, onBrowse, onDrop }: Props) {
  const t = useText();
  const columns = ['reference', ...AD_FIELDS, 'photos'];
  const template = BYTE_ORDER_MARK + csvLine(columns.map((field) => t(`csv.field.${field}`)));

  function drop(event: DragEvent) {
    event.preventDefault();
    onDrop(event.dataTransfer.files[0]);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a shortcut for the button inside
    <div className={styles.chooser} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <FileSpreadsheet size={40} strokeWidth={1.5} aria-hidden />
      <Button variant="primary" icon={Upload} busy={busy} onClick={onBrowse}>
        {t('csv.choose')}
      </Button>
      <p className={styles.quiet}>{t('csv.choose.hint', { megabytes })}</p>
      <ButtonLink
        variant="ghost"
        download="joutia-template.csv"
        href={`data:text/csv;charset=utf-8,${encodeURIComponent(template)}`}
      >
        {t('csv.template')}
      </ButtonLink>
    </div>
  );
}
