import { HardDrive } from 'lucide-react';
import { useEffect, useState } from 'react';
import { type Failure, failureOf } from '#domain/sync/sync-error.ts';
import { sync } from '#src/data/sync.ts';
import { TaskButton } from '#src/features/forms/task-button.tsx';
import { InstallSetting } from '#src/features/install/install-setting.tsx';
import { Notice } from '#src/ui/notice.tsx';
import { useText } from '#src/ui/texts/use-text.ts';
import { toast } from '#src/ui/toast.ts';
import type { StorageUse } from '#workers/sync-api.ts';
import { ConnectionRow } from './connection-row.tsx';
import { SettingRow, SettingRows } from './setting-row.tsx';
import styles from './settings.module.css';

const BYTES_PER_MEGABYTE = 1_000_000;

export function StorageSettings() {
  const t = useText();
  const [use, setUse] = useState<StorageUse>();
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    sync.storageUse().then(setUse, (error) => setFailure(failureOf(error)));
  }, []);

  async function clear() {
    await sync.clearCaches();
    setUse(await sync.storageUse());
    toast.success(t('settings.storage.cleared'));
  }

  return (
    <>
      {failure && <Notice tone="warning">{failure.message}</Notice>}
      <SettingRows>
        <ConnectionRow />
        {use && (
          <SettingRow
            picture={<HardDrive size={20} />}
            title={
              use.usedBytes === null
                ? t('settings.storage.kept')
                : t('settings.storage.used', { size: use.usedBytes / BYTES_PER_MEGABYTE })
            }
            action={<TaskButton task={clear}>{t('settings.storage.clear')}</TaskButton>}
          >
            {t('settings.storage.contents', { messages: use.messages, ads: use.seenListings })}
          </SettingRow>
        )}
      </SettingRows>
      <p className={styles.muted}>{t('settings.storage.explained')}</p>
      <InstallSetting />
    </>
  );
}
