import { useState } from 'react';
import type { CsvImport } from '#domain/csv/csv-import.ts';
import type { FileChoices } from '#domain/csv/file-choices.ts';
import { MISSING_CHOICES, type MissingChoice } from '#domain/csv/import-terms.ts';
import { Button } from '#src/ui/button.tsx';
import { Radio } from '#src/ui/checkbox.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { oneTap } from '#src/ui/one-tap.ts';
import { Spinner } from '#src/ui/spinner.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { ColumnChoices } from './column-choices.tsx';
import styles from './csv.module.css';
import { FileOptions } from './file-options.tsx';
import { LabelChoices } from './label-choices.tsx';
import { PhotoChoices } from './photo-choices.tsx';
import { reveal } from './reveal.ts';
import { RowLists } from './row-lists.tsx';
import type { ImportActions } from './use-csv-import.ts';

interface Props {
  upload: CsvImport;
  actions: ImportActions;
  online: boolean;
  onReadAgain(choices: FileChoices): void;
}

/** How the file is read, beside what it would do to the shop's ads. */
export function ImportPreview({ upload, actions, online, onReadAgain }: Props) {
  const t = useText();
  const [missing, setMissing] = useState<MissingChoice>('keep');
  const { counts, hasTitle } = upload;
  const { busy, error, correct } = actions;
  const changes = counts
    ? counts.new + counts.changed + (missing === 'keep' ? 0 : counts.missing)
    : 0;

  return (
    <div className={styles.review}>
      <fieldset className={styles.group} disabled={!online}>
        <Stack>
          <FileOptions upload={upload} onChange={onReadAgain} />
          <h3>{t('csv.columns')}</h3>
          <ColumnChoices
            upload={upload}
            onChange={(mapping) => correct({ mapping }, { mapping })}
          />
          <LabelChoices labels={upload.labels} onChange={correct} />
          <h3>{t('csv.photos')}</h3>
          <PhotoChoices upload={upload} actions={actions} />
        </Stack>
      </fieldset>
      <Stack>
        <h3>{t('csv.preview')}</h3>
        {error && online && (
          <div ref={reveal}>
            <Notice tone="danger">{error}</Notice>
          </div>
        )}
        {!hasTitle && <Notice tone="warning">{t('csv.needsTitle')}</Notice>}
        {upload.warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
        {hasTitle && counts && <RowLists key={upload.revision} id={upload.id} counts={counts} />}
        {hasTitle && !counts && (
          <p className={styles.waiting} role="status">
            <Spinner />
            {t('csv.comparing')}
          </p>
        )}
        {hasTitle && counts && counts.missing > 0 && (
          <fieldset className={styles.group}>
            <legend>{t('csv.missing', { count: counts.missing })}</legend>
            {MISSING_CHOICES.map((choice) => (
              <Radio
                key={choice}
                name="missing"
                label={t(`csv.missing.${choice}`)}
                checked={missing === choice}
                onChange={() => setMissing(choice)}
              />
            ))}
          </fieldset>
        )}
        <Row {...oneTap}>
          <Button
            variant="primary"
            disabled={!hasTitle || !counts || !online}
            busy={busy}
            onClick={() => actions.start(missing)}
          >
            {t('csv.start', { count: hasTitle ? changes : 0 })}
          </Button>
          <Button variant="ghost" disabled={!online} onClick={actions.discard}>
            {t('csv.cancel')}
          </Button>
        </Row>
      </Stack>
    </div>
  );
}
