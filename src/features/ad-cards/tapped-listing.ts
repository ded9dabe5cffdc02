import type { Listing } from '#domain/listings/listing.ts';
import { createStore } from '#src/ui/store.ts';

/** The ad whose card was last opened, which its page shows until its own answer comes. */
export const tappedListing = createStore<Listing | undefined>(undefined);
