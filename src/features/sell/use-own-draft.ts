import { useEffect, useEffectEvent, useState } from 'react';
import { newId } from '#domain/ids.ts';
import { storeKey } from '#domain/storage-keys.ts';
import { webStorage } from '#src/data/session/web-storage.ts';
import { useReplica } from '#src/data/use-replica.ts';
import { drafts } from '#src/db/queries/unsent.ts';
import type { Draft } from '#src/db/rows.ts';
import type { AdDraft } from './use-ad-draft.ts';

export interface OwnDraft {
  key: string;
  saved?: AdDraft;
}

const thisTab = webStorage('sessionStorage');

/** Holds the draft's lock until `left` is aborted. False if another tab has the draft open. */
function claim(key: string, left: AbortSignal): Promise<boolean> {
  // Plain http has no locks. Tabs there can still open the same draft.
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve, reject) => {
    const hold = async (lock: Lock | null) => {
      resolve(lock !== null);
      if (!lock || left.aborted) return;
      await new Promise((release) => left.addEventListener('abort', release));
    };
    navigator.locks.request(storeKey(key), { ifAvailable: true }, hold).catch(reject);
  });
}

/** The draft that this tab had before a reload, else the newest that no tab has open, else a new one. */
async function chooseDraft(subject: string, stored: Draft<AdDraft>[], left: AbortSignal) {
  const before = thisTab.getItem(storeKey(subject));
  const candidates = [...stored].sort(
    (a, b) => Number(b.key === before) - Number(a.key === before) || b.updatedAt - a.updatedAt,
  );
  for (const { key, value } of candidates) {
    if (await claim(key, left)) return { key, saved: value };
  }
  const key = `${subject}:${newId()}`;
  await claim(key, left);
  return { key };
}

/** A draft of this ad, or of a new one, that no other tab writes to. Undefined until it is chosen. */
export function useOwnDraft(listingId = 'new'): OwnDraft | undefined {
  const subject = `ad:${listingId}`;
  const [own, setOwn] = useState<OwnDraft>();
  const found = useReplica(drafts<AdDraft>, subject);
  const isRead = found !== undefined;

  const choose = useEffectEvent(async (left: AbortSignal) => {
    const stored = found?.filter(({ key }) => `${key}:`.startsWith(`${subject}:`)) ?? [];
    const chosen = await chooseDraft(subject, stored, left);
    thisTab.setItem(storeKey(subject), chosen.key);
    setOwn(chosen);
  });
  useEffect(() => {
    if (!isRead) return;
    const leaving = new AbortController();
    void choose(leaving.signal);
    return () => leaving.abort();
  }, [isRead]);

  return own;
}
