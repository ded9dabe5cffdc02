import { useCallback, useRef, useState } from 'react';
import { newId } from '#domain/ids.ts';
import { sync } from '#src/data/sync.ts';
import type { ThreadMessage } from '#src/db/queries/thread.ts';
import { createStore } from '#src/ui/store.ts';
import { type Chat, messageAction } from './chat.ts';

interface Echo {
  message: ThreadMessage;
  /** Once the device has it: how many had been stored by then. */
  storedAs?: number;
}

function echoOf({ id: conversationId, listingId, userId }: Chat, content: string): ThreadMessage {
  const id = newId();
  return {
    ...{ id, key: id, clientId: id, seq: null, conversationId, listingId, senderId: userId },
    ...{ content, detail: null, createdAt: new Date().toISOString() },
    delivery: { state: 'storing' },
  };
}

/**
 * Shows a text in the frame after the tap, while the worker stores it and the thread is read again.
 * An echo has the id of its outbox entry, so the stored message takes its place and its row.
 * Echoes live in a store, so that a new one renders that row and not the thread.
 */
export function useEchoes() {
  const [echoes] = useState(() => createStore<Echo[]>([]));
  const [stored, setStored] = useState(0);
  const count = useRef(0);

  /** Rejects, and takes the echo back, if the device could not store the text. */
  const sendText = useCallback(
    async (chat: Chat, text: string) => {
      const message = echoOf(chat, text);
      const isOther = (echo: Echo) => echo.message !== message;
      echoes.set([...echoes.get(), { message }]);
      try {
        await sync.perform(messageAction(chat, text), message.id);
      } catch (error) {
        echoes.set(echoes.get().filter(isOther));
        throw error;
      }
      const storedAs = ++count.current;
      echoes.set(echoes.get().map((echo) => (isOther(echo) ? echo : { message, storedAs })));
      setStored(storedAs);
    },
    [echoes],
  );

  return { sendText, stored, echoes };
}

/** A read that began after an echo was stored has the last word on it, even if it is gone. */
export function awaitedEchoes(echoes: Echo[], read: ThreadMessage[], storedBeforeRead: number) {
  return echoes
    .filter(({ storedAs = Number.POSITIVE_INFINITY }) => storedAs > storedBeforeRead)
    .map(({ message }) => message)
    .filter((echo) => !read.some(({ key }) => key === echo.key));
}
