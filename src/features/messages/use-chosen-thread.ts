import { useEffect } from 'react';
import { useLocation, useSearchParams } from 'wouter';
import { readNothing, useReplica } from '#src/data/use-replica.ts';
import { threadOfListing } from '#src/db/queries/inbox-views.ts';

export function threadPath({ id, listingId }: { id: string; listingId: string }, seq?: number) {
  const params = new URLSearchParams({ listing: listingId, conversation: id });
  if (seq) params.set('at', String(seq));
  return `/messages?${params}`;
}

/** What the address asks for. `isOpen` is true from the start, so that the inbox does not flash by. */
export function useChosenThread() {
  const [params] = useSearchParams();
  const [, navigate] = useLocation();
  const listingId = params.get('listing') || undefined;
  const named = params.get('conversation') || undefined;
  const found = useReplica(listingId && !named ? threadOfListing : readNothing, listingId);
  const meant = !named && found?.listingId === listingId ? found : undefined;

  // Named in the address, a seller's only thread stays open when a second buyer writes.
  const onlyThread =
    meant?.isSeller && meant.id && threadPath({ id: meant.id, listingId: meant.listingId });
  useEffect(() => {
    if (onlyThread) navigate(onlyThread, { replace: true });
  }, [onlyThread, navigate]);

  const conversationId = named ?? meant?.id;
  const at = Number(params.get('at'));
  return {
    isOpen: Boolean(conversationId || (listingId && !meant)),
    conversationId,
    listingId,
    seq: Number.isInteger(at) && at > 0 ? at : undefined,
  };
}
