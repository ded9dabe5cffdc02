import { useEffect, useRef, useState } from 'react';
import { storeKey } from '#domain/storage-keys.ts';
import { sync } from '#src/data/sync.ts';
import { readNothing, useReplica } from '#src/data/use-replica.ts';
import { draft as storedDraft } from '#src/db/queries/unsent.ts';

export interface MessageDraft {
  text: string;
  photos: string[];
}

export const EMPTY_DRAFT: MessageDraft = { text: '', photos: [] };

/** What is being written in a thread: the stored draft, until it is changed in any tab. */
export function useDraft(conversationId: string) {
  const key = `message:${conversationId}`;
  const [edited, setEdited] = useState<MessageDraft>();
  const stored = useReplica(edited ? readNothing : storedDraft<MessageDraft>, key);
  const draft = edited ?? stored?.value ?? EMPTY_DRAFT;
  // Sends and photos finish later, when more may have been typed.
  const latest = useRef(draft);
  latest.current = draft;

  // Tabs share one draft, so what is sent from one leaves the others' boxes too.
  const tabs = useRef<BroadcastChannel>(undefined);
  useEffect(() => {
    const channel = new BroadcastChannel(storeKey(key));
    channel.onmessage = ({ data }: MessageEvent<MessageDraft>) => setEdited(data);
    tabs.current = channel;
    return () => {
      tabs.current = undefined;
      channel.close();
    };
  }, [key]);

  return {
    draft,
    change(update: (current: MessageDraft) => Partial<MessageDraft>) {
      latest.current = { ...latest.current, ...update(latest.current) };
      setEdited(latest.current);
      tabs.current?.postMessage(latest.current);
    },
    save(): Promise<void> {
      const { text, photos } = latest.current;
      const isEmpty = text.trim() === '' && photos.length === 0;
      return isEmpty ? sync.deleteDraft(key) : sync.saveDraft(key, latest.current, photos);
    },
  };
}
