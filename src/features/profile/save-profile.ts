import { failureOf } from '#domain/sync/sync-error.ts';
import type { ProfileChanges } from '#domain/users/account-input.ts';
import { perform } from '#src/features/sync/perform.ts';
import { toast } from '#src/ui/toast.ts';

export function showFailure(error: unknown): void {
  toast.error(failureOf(error).message);
}

/** For a change that takes effect at once, with no form to show a failure in. */
export async function saveProfile(payload: ProfileChanges): Promise<void> {
  await perform({ type: 'updateProfile', payload });
}
