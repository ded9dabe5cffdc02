import type { Locale } from '#domain/locales.ts';
import type { Replica } from '#src/db/transactions.ts';
import type { Reachability } from './api/reachability.ts';
import type { Platform } from './platform.ts';
import type { Session } from './session/session.ts';
import type { Host } from './sync-api.ts';

/** What a tab's worker has whether or not anyone is signed in. */
export interface Surroundings {
  platform: Platform;
  host: Host;
  reachability: Reachability;
  locale(): Locale;
  /** Runs a write, and once more after freeing the caches if storage is full. */
  withRoom<T>(write: () => Promise<T>): Promise<T>;
}

/** The same, while a user is signed in. */
export interface Account extends Surroundings {
  replica: Replica;
  session: Session;
  /** Makes the database this user's again, if they are still the one signed in. */
  reclaim(): Promise<void>;
}
