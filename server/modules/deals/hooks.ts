import type { UserRow } from '#server/modules/identity/users/user-rows.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { ThreadRow } from './messages/threads.ts';

export interface BuyerMessage {
  listing: ListingRow;
  /** As it is with that message. */
  thread: ThreadRow;
  buyer: UserRow;
  seller: UserRow;
}

declare module '#server/platform/module.ts' {
  interface Module {
    /** A buyer has written, in person. The caller holds the listing's lock. */
    onBuyerMessage?(write: Write, message: BuyerMessage): Promise<void>;
  }
}
