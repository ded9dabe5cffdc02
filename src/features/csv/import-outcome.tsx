import { FormattedNumber } from 'react-intl';
import type { CsvImport } from '#domain/csv/csv-import.ts';
import { Button } from '#src/ui/button.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './csv.module.css';
import { DownloadButton } from './download-button.tsx';
import { RowList } from './row-list.tsx';

const COUNTS = ['published', 'held', 'skipped'] as const;

// This replaces a long preview whose button is at its foot, so it would open above the screen.
const reveal = (element: HTMLElement | null) => {
  element?.scrollIntoView({ block: 'nearest' });
};

/** An import that is running or has finished. */
export function ImportOutcome({ upload, onDiscard }: { upload: CsvImport; onDiscard(): void }) {
  const t = useText();
  const isDone = upload.state === 'done';
  const done = upload.published + upload.held + upload.skipped;
  return (
    <>
      <div ref={reveal}>
        {isDone ? (
          <Notice tone="success">{t('csv.done')}</Notice>
        ) : (
          <label className={styles.progress}>
            {t('csv.progress', { done, total: upload.total })}
            <progress value={done} max={upload.total} />
            <span className={styles.quiet}>{t('csv.progress.hint')}</span>
          </label>
        )}
      </div>
      <dl className={styles.counts}>
        {COUNTS.map((count) => (
          <div key={count}>
            <dt className={styles.quiet}>{t(`csv.count.${count}`)}</dt>
            <dd>
              <FormattedNumber value={upload[count]} />
            </dd>
          </div>
        ))}
      </dl>
      {upload.held > 0 && <p className={styles.quiet}>{t('csv.whyHeld')}</p>}
      {upload.rows.length > 0 && <RowList rows={upload.rows} />}
      <Row>
        {isDone && upload.skipped > 0 && (
          <DownloadButton path={`/csv/imports/${upload.id}/rejected`}>
            {t('csv.rejected')}
          </DownloadButton>
        )}
        <Button onClick={onDiscard}>{isDone ? t('csv.again') : t('csv.stop')}</Button>
      </Row>
    </>
  );
}
