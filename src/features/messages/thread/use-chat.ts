import { conversationIdOf } from '#domain/ids.ts';
import type { Listing } from '#domain/listings/listing.ts';
import { ofType } from '#src/db/outbox.ts';
import { blocks } from '#src/db/queries/collections.ts';
import { conversationAbout, type InboxItem } from '#src/db/queries/inbox.ts';
import { useSession } from '#src/features/session/use-session.ts';
import { useDeviceQuery } from '#src/features/sync/use-device-query.ts';
import { useRemote } from '#src/features/sync/use-remote.ts';
import { useReplica } from '#src/features/sync/use-replica.ts';
import type { Chat } from './chat.ts';

/** A thread with what its user has done to it offline. Null `stored`: the device knows no message of it. */
export function useChat(id: string, listingId: string | undefined, stored?: InboxItem | null) {
  const userId = useSession().user?.id ?? '';
  const blocked = useReplica(blocks) ?? [];
  const outbox = (useDeviceQuery('outbox') ?? []).filter((e) => e.delivery.state !== 'failed');

  const mayStart = listingId !== undefined && id === conversationIdOf(listingId, userId);
  const ad = useRemote<{ data: Listing }>(
    stored === null && mayStart ? `/listings/${encodeURIComponent(listingId)}` : null,
  );
  const about = ad.body?.data.seller.id === userId ? undefined : ad.body?.data;
  const conversation = stored ?? (about && conversationAbout(id, about.id, about));
  if (!conversation) return { loading: ad.loading, error: ad.error };

  const { listing, peer, sale } = conversation;
  const soldHere = outbox
    .filter(ofType('setListingStatus'))
    .some(({ payload }) => payload.id === listing.id && payload.status === 'sold');
  const reviewedHere = outbox
    .filter(ofType('review'))
    .some(({ payload }) => payload.conversationId === id);
  const chat: Chat = {
    ...conversation,
    userId,
    listing: soldHere ? { ...listing, status: 'sold' } : listing,
    sale: sale && { reviewed: sale.reviewed || reviewedHere },
    blocked: blocked.some((block) => block.id === peer.id),
    offerPending: outbox
      .filter(ofType('sendMessage'))
      .some(
        ({ payload }) => payload.conversationId === id && payload.detail?.kind.startsWith('offer'),
      ),
  };
  return { chat };
}
