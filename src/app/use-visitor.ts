import type { User } from '#domain/users/user.ts';

export function useVisitor(): { ready: boolean; user: User | null } {
  return { ready: true, user: null };
}
