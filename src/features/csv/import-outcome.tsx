import type { CsvImport } from '#domain/csv/csv-import.ts';
import { Button } from '#src/ui/button.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import styles from './csv.module.css';
import { DownloadButton } from './download-button.tsx';
import { reveal } from './reveal.ts';
import { RowLists } from './row-lists.tsx';
import { ImportSummary, UndoButton } from './undo-import.tsx';
import type { ImportActions } from './use-csv-import.ts';

/** An import that is running or has finished. */
export function ImportOutcome({ upload, actions }: { upload: CsvImport; actions: ImportActions }) {
  const t = useText();
  const { id, counts, undo, missing } = upload;
  const isDone = upload.state === 'done';
  const done = counts ? counts.published + counts.held + counts.withdrawn : 0;
  const total = counts
    ? counts.new + counts.changed + (missing === 'keep' ? 0 : counts.missing)
    : upload.total;
  const stands = isDone && undo !== 'running' && undo !== 'done';
  return (
    <>
      <div ref={reveal}>
        {isDone ? (
          <ImportSummary stock={upload} />
        ) : (
          <label className={styles.progress}>
            {t('csv.progress', { done, total })}
            <progress value={done} max={total} />
            <span className={styles.quiet}>{t('csv.progress.hint')}</span>
          </label>
        )}
      </div>
      {stands && counts && <RowLists id={id} counts={counts} first={['skipped', 'warned']} />}
      <Row {...oneTap}>
        {stands && counts && counts.skipped > 0 && (
          <DownloadButton path={`/csv/imports/${id}/rejected`}>{t('csv.rejected')}</DownloadButton>
        )}
        <UndoButton stock={upload} actions={actions} />
        <Button onClick={actions.discard}>{isDone ? t('csv.again') : t('csv.stop')}</Button>
      </Row>
    </>
  );
}
