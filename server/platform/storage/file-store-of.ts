import { join } from 'node:path';
import type { Settings } from '../settings.ts';
import { diskStore } from './disk-store.ts';
import type { FileStore } from './file-store.ts';
import { s3Store } from './s3-store.ts';

export function fileStoreOf(settings: Settings): FileStore {
  const { S3_URL: url, S3_ACCESS_KEY: accessKey, S3_SECRET_KEY: secretKey } = settings;
  if (url && accessKey && secretKey) return s3Store({ url, accessKey, secretKey });
  return diskStore(join(settings.DATA_DIR, 'files'));
}
