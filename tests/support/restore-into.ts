import { restore } from '#server/cli/backup/restore.ts';
import { openStore } from '#server/platform/database/open-store.ts';
import { createLog } from '#server/platform/log.ts';
import { readSettings } from '#server/platform/settings.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';

export async function restoreInto(environment, backup: string) {
  const settings = readSettings(environment);
  const store = await openStore(settings, createLog(settings));
  return restore({ store, files: fileStoreOf(settings) }, backup, () => {}).finally(store.close);
}
