import type { User } from '#domain/users/user.ts';
import { profile } from '#src/db/queries/profile.ts';
import { useSession } from './session/use-session.ts';
import { useReplica } from './use-replica.ts';

/** The account with its unsent changes, or as it was at login until the device has its copy. */
export function useProfile(): User | null {
  const { user } = useSession();
  return useReplica(profile) ?? user;
}
