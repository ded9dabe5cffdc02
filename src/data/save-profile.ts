import type { ProfileChanges } from '#domain/users/account-input.ts';
import { perform } from './perform.ts';

/** For a change that takes effect at once, with no form to show a failure in. */
export async function saveProfile(payload: ProfileChanges): Promise<void> {
  await perform({ type: 'updateProfile', payload });
}
