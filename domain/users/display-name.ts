import type { PublicUser } from './user.ts';

/** Empty for a deleted account, which the reader's catalogue names. */
export function displayName({ name, username }: Pick<PublicUser, 'name' | 'username'>): string {
  return name || username;
}
