import type { ReservationEnd } from '#domain/listings/ad-life.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { ListingRow } from './listing-rows.ts';

export interface ListingChange {
  /** Undefined for a new listing. */
  before: ListingRow | undefined;
  after: ListingRow;
  /** Its category or place was merged or adopted. Nothing about the ad is news. */
  refiled?: boolean;
  /** It was bumped, or began or ceased to be featured. That is no news either. */
  promoted?: boolean;
  /** Why the reservation that it had has ended. */
  reservationEnd?: ReservationEnd;
}

/** A transaction, or the store outside one. */
export type Reader = Pick<Write, 'db' | 'context'>;

declare module '#server/platform/module.ts' {
  interface Module {
    /** Why a new or edited ad should wait for a moderator, if it should. */
    holdsOf?(reader: Reader, change: ListingChange): Promise<string[]>;
    onListingChange?(write: Write, change: ListingChange): Promise<void>;
    /** Takes the place of `onListingChange` for new ads of one owner, which an import makes by the hundred. */
    onNewListings?(write: Write, rows: ListingRow[]): Promise<void>;
  }
}
