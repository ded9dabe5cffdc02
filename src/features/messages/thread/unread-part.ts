import type { ThreadMessage } from '#src/db/queries/thread.ts';
import type { Chat } from './chat.ts';

/** Where the other person's unread messages start, if that is among those shown. */
export function unreadPart(
  { userId, readSeq, lastSeq, unreadCount }: Chat,
  shown: ThreadMessage[],
): { seq: number; count: number } | undefined {
  // Writing does not move the read mark, so one's own messages may lie above it too.
  const unread = shown.flatMap(({ senderId, seq }) =>
    seq && seq > readSeq && seq <= lastSeq && senderId !== userId ? seq : [],
  );
  // Messages after a sale are new as well, though they raise no count.
  const count = Math.max(unreadCount, unread.length);
  const startsHere = unread.length >= count || (shown[0]?.seq ?? 0) <= readSeq + 1;
  const [seq] = unread;
  return seq && startsHere ? { seq, count } : undefined;
}
