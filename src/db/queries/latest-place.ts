import type { Place } from '#domain/messages/map-links.ts';
import { type Replica, readAs } from '../transactions.ts';
import { pending } from './pending.ts';
import { messagesOf } from './thread.ts';

/** A place that was sent long before is no longer what the two are talking about. */
const MESSAGES_LOOKED_AT = 50;

/** The place that either side sent last in a conversation, if any. */
export function latestPlace(replica: Replica, conversationId: string) {
  return readAs(replica, async (): Promise<Place | undefined> => {
    const stored = messagesOf(replica, conversationId).reverse().limit(MESSAGES_LOOKED_AT);
    const sent = (await stored.toArray()).map(({ attachment }) => attachment);
    const unsent = (await pending(replica, 'sendMessage'))
      .filter(({ payload }) => payload.conversationId === conversationId)
      .map(({ payload }) => payload.detail);
    return [...unsent.reverse(), ...sent].find((detail) => detail?.kind === 'place');
  });
}
