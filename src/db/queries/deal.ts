import { type Replica, readAs } from '../transactions.ts';
import { currentRelations } from './collections.ts';
import { pending } from './pending.ts';

/** Whom the user has blocked, and the sales and reviews that their threads may not show yet. */
export function dealSteps(replica: Replica) {
  return readAs(replica, async () => {
    const blocks = await currentRelations(replica, 'block', 'setBlock');
    const statuses = await pending(replica, 'setListingStatus');
    const reviews = await pending(replica, 'review');
    const confirmations = await pending(replica, 'confirmSale');
    return {
      blockedUsers: blocks.map(({ id }) => id),
      soldListings: statuses.flatMap(({ payload }) =>
        payload.status === 'sold' ? payload.id : [],
      ),
      confirmedThreads: confirmations.map(({ payload }) => payload.conversationId),
      reviewedThreads: reviews.map(({ payload }) => payload.conversationId),
    };
  });
}
