import { startTransition, useCallback, useEffect, useOptimistic, useRef } from 'react';
import { newId } from '#domain/ids.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { sync } from '#src/data/sync.ts';
import type { Thread, ThreadMessage } from '#src/db/queries/thread.ts';
import { type Chat, messageAction } from './chat.ts';

/** A stored message may never be read back, as when its thread has been closed. */
const READ_BACK_MS = 2 * SECOND_MS;

function withMessage(thread: Thread, message: ThreadMessage): Thread {
  const isShown = thread.messages.some(({ key }) => key === message.key);
  return isShown ? thread : { ...thread, messages: [...thread.messages, message] };
}

/** Shows a text from the tap on Send until its outbox row, which has the same key, takes over. */
export function useOptimisticSend(stored: Thread) {
  const [thread, show] = useOptimistic(stored, withMessage);
  const awaited = useRef(new Map<string, () => void>());
  useEffect(() => {
    for (const { key } of stored.messages) awaited.current.get(key)?.();
  }, [stored]);

  /** Rejects if the device could not store the text. */
  const sendText = useCallback(
    (chat: Chat, content: string) => {
      const id = newId();
      const storing = sync.perform(messageAction(chat, content), id);
      const readBack = new Promise<void>((resolve) => {
        awaited.current.set(id, resolve);
        storing.then(() => setTimeout(resolve, READ_BACK_MS), resolve);
      });
      startTransition(async () => {
        show({
          id,
          key: id,
          clientId: id,
          seq: null,
          conversationId: chat.id,
          listingId: chat.listingId,
          senderId: chat.userId,
          content,
          detail: null,
          createdAt: new Date().toISOString(),
          delivery: { state: 'storing' },
        });
        await readBack;
        awaited.current.delete(id);
      });
      return storing;
    },
    [show],
  );

  return { thread, sendText };
}
