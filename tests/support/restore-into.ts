import { restore } from '#server/backup/restore.ts';
import { openStore } from '#server/database/open-store.ts';
import { createLog } from '#server/log.ts';
import { readSettings } from '#server/settings.ts';
import { fileStoreOf } from '#server/storage/file-store-of.ts';

export async function restoreInto(environment, backup: string) {
  const settings = readSettings(environment);
  const store = await openStore(settings, createLog(settings));
  return restore({ store, files: fileStoreOf(settings) }, backup, () => {}).finally(store.close);
}
