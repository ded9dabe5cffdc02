import type { Write } from '#server/platform/feed/write.ts';

declare module '#server/platform/module.ts' {
  interface Module {
    /** What others see of this user has changed. */
    onProfileChange?(write: Write, userId: string): Promise<void>;
  }
}
