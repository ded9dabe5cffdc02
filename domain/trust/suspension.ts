import type { Role } from '../users/roles.ts';

interface Account {
  id: string;
  role: Role;
}

/** A moderator suspends and restores ordinary users, and an admin anybody else. */
export function mayManage(actor: Account, account: Account): boolean {
  return actor.id !== account.id && (actor.role === 'admin' || account.role === 'user');
}
