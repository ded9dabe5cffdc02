import type { Action } from '#domain/sync/actions.ts';
import { sync } from '#src/features/sync/sync.ts';
import { toast } from '#src/ui/toast.ts';

/** Puts an action in the outbox. False, after a toast that says why, if the device could not store it. */
export async function perform(action: Action): Promise<boolean> {
  try {
    await sync.perform(action);
    return true;
  } catch (error) {
    toast.error((error as Error).message);
    return false;
  }
}
