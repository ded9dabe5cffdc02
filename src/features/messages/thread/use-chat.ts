import { useMemo } from 'react';
import { conversationIdOf } from '#domain/ids.ts';
import type { Listing } from '#domain/listings/listing.ts';
import { useSession } from '#src/data/session/use-session.ts';
import { useRemote } from '#src/data/use-remote.ts';
import type { dealSteps } from '#src/db/queries/deal.ts';
import { conversationAbout, type InboxItem } from '#src/db/queries/inbox.ts';
import type { Thread } from '#src/db/queries/thread.ts';
import type { Chat } from './chat.ts';

export type DealSteps = NonNullable<Awaited<ReturnType<typeof dealSteps>>>;

const withoutLastMessage = ({ lastMessage, unsent, ...rest }: InboxItem) => rest;

/** A thread with what its user has done to it offline. It stays one object while it says the same. */
export function useChat(
  id: string,
  listingId: string | undefined,
  thread: Thread | undefined,
  steps: DealSteps | undefined,
) {
  const userId = useSession().user?.id ?? '';

  const mayStart = listingId !== undefined && id === conversationIdOf(listingId, userId);
  const isNew = thread?.conversation === null && mayStart;
  const ad = useRemote<{ data: Listing }>(
    isNew ? `/listings/${encodeURIComponent(listingId)}` : null,
  );
  const about = ad.body?.data.seller.id === userId ? undefined : ad.body?.data;

  function currentChat(): Chat | undefined {
    if (!thread) return undefined;
    const conversation = thread.conversation
      ? withoutLastMessage(thread.conversation)
      : about && conversationAbout(id, about.id, about);
    if (!conversation) return undefined;
    const { listing, peer, sale } = conversation;
    return {
      ...conversation,
      userId,
      listing: steps?.soldListings.includes(listing.id) ? { ...listing, status: 'sold' } : listing,
      sale: sale && {
        reviewed: sale.reviewed || Boolean(steps?.reviewedThreads.includes(id)),
        // A thread that an earlier release stored does not say, and needs no confirmation.
        confirmed: sale.confirmed !== false || Boolean(steps?.confirmedThreads.includes(id)),
      },
      blocked: Boolean(steps?.blockedUsers.includes(peer.id)),
      offerPending: thread.offerPending,
    };
  }

  const current = currentChat();
  // biome-ignore lint/correctness/useExhaustiveDependencies: compared by what it says
  const chat = useMemo(() => current, [JSON.stringify(current)]);
  return { chat, loading: ad.loading, error: ad.error };
}
