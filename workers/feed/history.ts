import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { applyChanges, historyOf } from '#src/db/apply-changes.ts';
import { messagesOf } from '#src/db/queries/thread.ts';
import { type Replica, readAs, writeAs } from '#src/db/transactions.ts';
import type { Send } from '../api/client.ts';
import { isFinal } from '../api/exchange.ts';
import { listOf, messageOf } from '../api/normalise.ts';

/**
 * Fetches what is missing of a thread's newest `count` messages. `seq` has no gaps, so the first
 * number that is absent, counting down from the last, says where to ask from.
 */
export async function loadMessages(replica: Replica, send: Send, id: string, count: number) {
  let before = Number.POSITIVE_INFINITY;
  for (;;) {
    const held = await readAs(replica, async () => ({
      conversation: await replica.db.conversation.get(id),
      newest: await messagesOf(replica, id).reverse().limit(count).toArray(),
    }));
    if (!held?.conversation) return;
    const { lastSeq, listingId } = held.conversation;
    const seqs = new Set(held.newest.map(({ seq }) => seq));
    let missing = Math.min(lastSeq, before - 1);
    while (seqs.has(missing)) missing--;
    const [newestHeld = 0] = seqs;
    if (missing <= Math.max(0, Math.max(lastSeq, newestHeld) - count)) return;

    const params = new URLSearchParams({ conversationId: id, cursor: `${missing + 1}` });
    const page = await send({ method: 'GET', path: `/messages/listing/${listingId}?${params}` });
    const messages = listOf(page.data).map(messageOf);
    const applied = await applyChanges(replica, historyOf(messages), { via: 'history' });
    if (applied?.outcome !== 'applied' || !page.nextCursor || !messages[0]) return;
    before = messages[0].seq;
  }
}

/** Gives each conversation of a new device its newest page, latest first, to read offline. */
export async function loadThreads(replica: Replica, send: Send): Promise<void> {
  const { unloadedThreads } = replica.db;
  for (;;) {
    const next = await readAs(replica, () => unloadedThreads.orderBy('timestamp').last());
    if (!next) return;
    await loadMessages(replica, send, next.id, MESSAGES_PER_PAGE).catch((error) => {
      if (!isFinal(error)) throw error;
    });
    await writeAs(replica, async () => {
      // Another tab may have started the copy afresh meanwhile, and that one needs its own page.
      const marked = await unloadedThreads.get(next.id);
      if (marked?.snapshot === next.snapshot) await unloadedThreads.delete(next.id);
    });
  }
}
