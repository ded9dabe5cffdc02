import { useEffect, useState } from 'react';
import { TYPING_SHOWN_MS } from '#domain/timing.ts';
import { onSyncEvent } from './events.ts';
import { sync } from './sync.ts';

/** While mounted, the thread is joined, and kept read whenever the tab is visible. */
export function useOpenThread(conversationId: string): void {
  useEffect(() => {
    sync.openThread(conversationId).catch(console.warn);
    return () => void sync.openThread(null).catch(console.warn);
  }, [conversationId]);
}

/** Whether the other person is typing. It ends when `lastSeq` moves: their message has come. */
export function usePeerTyping(conversationId: string, lastSeq = 0): boolean {
  const moment = `${conversationId} ${lastSeq}`;
  const [typingAt, setTypingAt] = useState<string>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = onSyncEvent('typing', (event) => {
      if (event.conversationId !== conversationId) return;
      setTypingAt(moment);
      clearTimeout(timer);
      timer = setTimeout(() => setTypingAt(undefined), TYPING_SHOWN_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
      setTypingAt(undefined);
    };
  }, [conversationId, moment]);
  return typingAt === moment;
}
