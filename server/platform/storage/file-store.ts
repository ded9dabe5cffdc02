import { Refusal } from '../refusal.ts';

/** Where photos and recordings live. A key is a relative path such as 'photos/4k/4k2…-400.webp'. */
export interface FileStore {
  /** Resolves once the whole file is safely stored. A reader never sees part of one. */
  put(key: string, bytes: Uint8Array): Promise<void>;
  get(key: string): Promise<Buffer | undefined>;
  /** Deleting a missing file is not an error. */
  delete(key: string): Promise<void>;
  /** The key of every file, in no particular order. */
  list(): AsyncIterable<string>;
}

/** The store cannot be used for now. Callers are told to wait; the message is for the operator. */
export class StorageError extends Refusal {
  constructor(message: string, cause?: unknown) {
    super(503, 'unavailable', { retryAfterSeconds: 5 });
    this.message = message;
    this.cause = cause;
  }
}

/** Keys also come from backup files, so none may climb out of the store. */
export function checkedKey(key: string): string {
  if (/^\w[\w.-]*(?:\/\w[\w.-]*)*$/.test(key)) return key;
  throw new Error(`${JSON.stringify(key)} is not a valid file name for the store.`);
}
