import { useCallback, useState } from 'react';
import { newId } from '#domain/ids.ts';
import type { ThreadMessage } from '#src/db/queries/thread.ts';
import { sync } from '#src/features/sync/sync.ts';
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
 */
export function useEchoes() {
  const [{ echoes, stored }, setState] = useState({ echoes: [] as Echo[], stored: 0 });

  /** Rejects, and takes the echo back, if the device could not store the text. */
  const sendText = useCallback(async (chat: Chat, text: string) => {
    const message = echoOf(chat, text);
    const isOther = (echo: Echo) => echo.message !== message;
    setState((last) => ({ ...last, echoes: [...last.echoes, { message }] }));
    try {
      await sync.perform(messageAction(chat, text), message.id);
    } catch (error) {
      setState((last) => ({ ...last, echoes: last.echoes.filter(isOther) }));
      throw error;
    }
    setState((last) => {
      const storedAs = last.stored + 1;
      const marked = last.echoes.map((echo) => (isOther(echo) ? echo : { message, storedAs }));
      return { echoes: marked, stored: storedAs };
    });
  }, []);

  /** A read that began after an echo was stored has the last word on it, even if it is gone. */
  function withEchoes(messages: ThreadMessage[], storedBeforeRead: number): ThreadMessage[] {
    const awaited = echoes
      .filter(({ storedAs = Number.POSITIVE_INFINITY }) => storedAs > storedBeforeRead)
      .map(({ message }) => message)
      .filter((echo) => !messages.some(({ key }) => key === echo.key));
    return [...messages, ...awaited];
  }

  return { sendText, stored, withEchoes };
}
