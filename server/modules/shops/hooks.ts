import type { Db } from '#server/platform/database/store.ts';

declare module '#server/platform/module.ts' {
  interface Module {
    /** The banned words that a text holds. */
    bannedWordsIn?(db: Db, text: string): Promise<string[]>;
  }
}
