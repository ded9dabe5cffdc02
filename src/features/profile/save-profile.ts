import { failureOf } from '#domain/sync/sync-error.ts';
import type { ProfileChanges } from '#domain/users/account-input.ts';
import { sync } from '#src/features/sync/sync.ts';
import { toast } from '#src/ui/toast.ts';

export function showFailure(error: unknown): void {
  toast.error(failureOf(error).message);
}

/** For a change that takes effect at once, with no form to show a failure in. */
export async function saveProfile(payload: ProfileChanges): Promise<void> {
  await sync.perform({ type: 'updateProfile', payload }).catch(showFailure);
}
