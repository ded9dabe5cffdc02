import { FileArchive, FolderOpen } from 'lucide-react';
import { type ChangeEvent, useRef } from 'react';
import type { CsvImport } from '#domain/csv/csv-import.ts';
import { MAX_PHOTO_ARCHIVE_BYTES } from '#domain/limits.ts';
import { Button } from '#src/ui/button.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { Row } from '#src/ui/stack.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import styles from './csv.module.css';
import type { ImportActions } from './use-csv-import.ts';

const megabytes = MAX_PHOTO_ARCHIVE_BYTES / 1024 / 1024;
const PICTURE = /\.(?:jpe?g|jfif|png|webp|avif|hei[cf])$/i;

/** The server takes one ZIP, so a folder is packed here. Its own name is left out of the paths. */
async function zipOf(files: File[]): Promise<File> {
  const { downloadZip } = await import('client-zip');
  const entries = files.map((input) => ({
    input,
    name: input.webkitRelativePath.replace(/^[^/]*\//, '') || input.name,
  }));
  return new File([await downloadZip(entries).blob()], 'photos.zip');
}

export function PhotoChoices({ upload, actions }: { upload: CsvImport; actions: ImportActions }) {
  const t = useText();
  const zipInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);

  function choose({ target }: ChangeEvent<HTMLInputElement>) {
    const all = [...(target.files ?? [])];
    const zip = target === zipInput.current ? all[0] : undefined;
    const files = zip ? [zip] : all.filter(({ name }) => PICTURE.test(name));
    target.value = '';
    if (files.reduce((sum, { size }) => sum + size, 0) > MAX_PHOTO_ARCHIVE_BYTES)
      toast.error(t('csv.photos.tooLarge', { megabytes }));
    else if (all.length > 0) actions.addPhotos(async () => zip ?? zipOf(files));
  }

  return (
    <>
      <p className={styles.quiet}>{t('csv.photos.hint', { example: '\u2068A12-1.jpg\u2069' })}</p>
      <Row>
        <Button
          icon={FileArchive}
          disabled={actions.busy}
          onClick={() => zipInput.current?.click()}
        >
          {t('csv.photos.zip')}
        </Button>
        <Button
          icon={FolderOpen}
          disabled={actions.busy}
          onClick={() => folderInput.current?.click()}
        >
          {t('csv.photos.folder')}
        </Button>
      </Row>
      <input ref={zipInput} hidden type="file" accept=".zip,application/zip" onChange={choose} />
      <input
        ref={folderInput}
        hidden
        type="file"
        multiple
        {...{ webkitdirectory: '' }}
        onChange={choose}
      />
      {upload.photos > 0 && <p role="status">{t('csv.photos.count', { count: upload.photos })}</p>}
      {upload.mapping.includes('photos') && (
        <Checkbox
          label={t('csv.photos.fetch')}
          hint={t('csv.photos.fetch.hint')}
          checked={upload.fetchPhotos}
          onChange={({ target: { checked: fetchPhotos } }) =>
            actions.correct({ fetchPhotos }, { fetchPhotos })
          }
        />
      )}
    </>
  );
}
