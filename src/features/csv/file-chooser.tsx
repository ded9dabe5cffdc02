import { FileSpreadsheet, Upload } from 'lucide-react';
import { type DragEvent, useRef } from 'react';
import { AD_FIELDS } from '#domain/csv/csv-fields.ts';
import { BYTE_ORDER_MARK, csvLine } from '#domain/csv/spreadsheet-text.ts';
import { MAX_CSV_UPLOAD_BYTES } from '#domain/limits.ts';
import { Button, ButtonLink } from '#src/ui/button.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import styles from './csv.module.css';

const megabytes = MAX_CSV_UPLOAD_BYTES / 1024 / 1024;

export function FileChooser({ busy, onChoose }: { busy: boolean; onChoose(file: File): void }) {
  const t = useText();
  const input = useRef<HTMLInputElement>(null);
  const template = BYTE_ORDER_MARK + csvLine(AD_FIELDS.map((field) => t(`csv.field.${field}`)));

  function choose(file: File | undefined) {
    if (!file) return;
    if (file.size > MAX_CSV_UPLOAD_BYTES) toast.error(t('csv.tooLarge', { megabytes }));
    else onChoose(file);
  }
  function drop(event: DragEvent) {
    event.preventDefault();
    choose(event.dataTransfer.files[0]);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping is a shortcut for the button inside
    <div className={styles.chooser} onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <FileSpreadsheet size={40} strokeWidth={1.5} aria-hidden />
      <Button variant="primary" icon={Upload} busy={busy} onClick={() => input.current?.click()}>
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
      <input
        ref={input}
        hidden
        type="file"
        accept=".csv,.tsv,.txt,text/csv,text/plain"
        onChange={({ target }) => {
          choose(target.files?.[0]);
          // So that the same file can be chosen again once it is corrected.
          target.value = '';
        }}
      />
    </div>
  );
}
