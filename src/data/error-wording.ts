import { DEVICE_ERROR_CODES, type Failure, SyncError } from '#domain/sync/sync-error.ts';
import { createStore } from '#src/ui/store.ts';

/** The page's catalogue, lent by SyncBridge. */
export const errorWords = createStore<((id: string) => string) | undefined>(undefined);

/** The server words its own errors. Those of the device are worded here. */
export function worded({ message, code, status, fields }: Failure): SyncError {
  const isOurs = message === code && DEVICE_ERROR_CODES.some((known) => known === code);
  const words = isOurs ? errorWords.get()?.(`error.${code}`) : undefined;
  return new SyncError({ message: words ?? message, code, status, fields });
}
