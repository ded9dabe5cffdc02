import { useConnection } from '#src/data/use-connection.ts';
import { Button } from '#src/ui/button.tsx';
import { Section } from '#src/ui/card.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { ColumnChoices } from './column-choices.tsx';
import styles from './csv.module.css';
import { DownloadButton } from './download-button.tsx';
import { FileChooser } from './file-chooser.tsx';
import { ImportOutcome } from './import-outcome.tsx';
import { RowList } from './row-list.tsx';
import { useCsvImport } from './use-csv-import.ts';

export function CsvPanel() {
  const t = useText();
  const { online } = useConnection();
  const { upload, error, busy, send, correct, start, discard } = useCsvImport(online);
  const hasTitle = upload?.mapping.includes('title');

  return (
    <Stack>
      {!online && <Notice tone="neutral">{t('csv.offline')}</Notice>}
      <Section card title={t('csv.import.title')} description={!upload && t('csv.import.lead')}>
        {!upload && <FileChooser busy={busy} onChoose={send} />}
        {upload?.state === 'preview' && (
          <div className={styles.review}>
            <Stack>
              <h3>{t('csv.columns')}</h3>
              <ColumnChoices
                key={upload.id}
                columns={upload.columns}
                mapping={upload.mapping}
                onChange={correct}
              />
            </Stack>
            <Stack>
              <h3>{t('csv.preview')}</h3>
              {hasTitle ? (
                <RowList rows={upload.rows} />
              ) : (
                <Notice tone="warning">{t('csv.needsTitle')}</Notice>
              )}
              <Row>
                <Button variant="primary" disabled={!hasTitle} busy={busy} onClick={start}>
                  {t('csv.start', { count: upload.total })}
                </Button>
                <Button variant="ghost" onClick={discard}>
                  {t('csv.cancel')}
                </Button>
              </Row>
            </Stack>
          </div>
        )}
        {upload && upload.state !== 'preview' && (
          <ImportOutcome upload={upload} onDiscard={discard} />
        )}
        {error && online && <Notice tone="danger">{error}</Notice>}
      </Section>
      <Section card title={t('csv.export.title')} description={t('csv.export.lead')}>
        <Row>
          <DownloadButton path="/csv/export">{t('csv.export')}</DownloadButton>
        </Row>
      </Section>
    </Stack>
  );
}
