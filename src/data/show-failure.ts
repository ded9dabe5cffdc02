import { failureOf, SyncError } from '#domain/sync/sync-error.ts';
import { toast } from '#src/ui/toast.ts';
import { worded } from './error-wording.ts';

/** A toast in the reader's language. A bug's own message is for the console. */
export function showFailure(error: unknown): void {
  if (!(error instanceof SyncError)) console.error(error);
  toast.error(worded(failureOf(error)).message);
}
