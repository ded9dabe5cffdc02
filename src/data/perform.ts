import type { Action } from '#domain/sync/actions.ts';
import { showFailure } from './show-failure.ts';
import { sync } from './sync.ts';

/** Puts an action in the outbox. False, after a toast that says why, if the device could not store it. */
export async function perform(action: Action): Promise<boolean> {
  try {
    await sync.perform(action);
    return true;
  } catch (error) {
    showFailure(error);
    return false;
  }
}
