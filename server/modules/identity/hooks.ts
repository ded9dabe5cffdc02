import type { Write } from '#server/platform/feed/write.ts';
import type { UserRow } from './users/user-rows.ts';

declare module '#server/platform/module.ts' {
  interface Module {
    /** What others see of this user has changed. */
    onProfileChange?(write: Write, userId: string): Promise<void>;
    /** The account was suspended, restored or deleted. The caller holds its lock. */
    onStandingChange?(write: Write, user: UserRow): Promise<void>;
  }
}
