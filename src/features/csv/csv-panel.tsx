import { useRef } from 'react';
import type { FileChoices } from '#domain/csv/file-choices.ts';
import { MAX_CSV_UPLOAD_BYTES } from '#domain/limits.ts';
import { useConnection } from '#src/data/use-connection.ts';
import { Section } from '#src/ui/card.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { Row, Stack } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { TimeAgo } from '#src/ui/time-ago.tsx';
import { toast } from '#src/ui/toast.ts';
import { DownloadButton } from './download-button.tsx';
import { FileChooser, megabytes } from './file-chooser.tsx';
import { ImportOutcome } from './import-outcome.tsx';
import { ImportPreview } from './import-preview.tsx';
import { ImportSummary, UndoButton } from './undo-import.tsx';
import { useCsvImport } from './use-csv-import.ts';

export function CsvPanel() {
  const t = useText();
  const { online } = useConnection();
  const actions = useCsvImport(online);
  const { upload, applied, error, busy } = actions;
  const input = useRef<HTMLInputElement>(null);
  const chosen = useRef<{ file?: File; choices?: FileChoices }>({});

  function send(file: File | undefined, choices?: FileChoices) {
    if (!file) return;
    if (file.size > MAX_CSV_UPLOAD_BYTES) return toast.error(t('csv.tooLarge', { megabytes }));
    chosen.current = { file };
    actions.send(file, choices);
  }

  function ask(choices?: FileChoices) {
    chosen.current = { choices };
    input.current?.click();
  }

  // The server keeps a file's rows and not the file, so after a reload it must be chosen again.
  function readAgain(choices: FileChoices) {
    if (chosen.current.file) return send(chosen.current.file, choices);
    toast.info(t('csv.chooseAgain'));
    ask(choices);
  }

  const isPreview = upload?.state === 'preview';
  return (
    <Stack>
      {!online && <Notice tone="neutral">{t('csv.offline')}</Notice>}
      <Section card title={t('csv.import.title')} description={!upload && t('csv.import.lead')}>
        {!upload && <FileChooser busy={busy} onBrowse={() => ask()} onDrop={send} />}
        {isPreview && (
          <ImportPreview key={upload.id} {...{ upload, actions, online }} onReadAgain={readAgain} />
        )}
        {upload && !isPreview && <ImportOutcome upload={upload} actions={actions} />}
        {error && online && !isPreview && <Notice tone="danger">{error}</Notice>}
        <input
          ref={input}
          hidden
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.ods,.xls,text/csv,text/plain"
          onChange={({ target }) => {
            send(target.files?.[0], chosen.current.choices);
            // So that the same file can be chosen again once it is corrected.
            target.value = '';
          }}
        />
      </Section>
      {applied?.startedAt && applied.state === 'done' && (
        <Section card title={t('csv.last')} description={<TimeAgo date={applied.startedAt} />}>
          <ImportSummary stock={applied} />
          <Row>
            <UndoButton stock={applied} actions={actions} />
          </Row>
        </Section>
      )}
      <Section card title={t('csv.export.title')} description={t('csv.export.lead')}>
        <Row>
          <DownloadButton path="/csv/export?format=xlsx">{t('csv.export.workbook')}</DownloadButton>
          <DownloadButton path="/csv/export">{t('csv.export.csv')}</DownloadButton>
        </Row>
      </Section>
    </Stack>
  );
}
