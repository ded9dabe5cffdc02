import { newId } from '#domain/ids.ts';
import { MAX_PHOTO_BYTES, MESSAGE_MAX_LENGTH } from '#domain/limits.ts';
import type { Action } from '#domain/sync/actions.ts';
import { deviceError } from '#domain/sync/sync-error.ts';
import { characterCount } from '#domain/text/characters.ts';
import { addEntry, discardEntry, replaceEntry, retryEntry } from '#src/db/outbox.ts';
import { unsentWork } from '#src/db/queries/unsent.ts';
import { writeAs } from '#src/db/transactions.ts';
import type { SyncApi } from './sync-api.ts';
import type { Tab } from './tabs/tab.ts';

/** The server would close the socket on a huge frame before it could refuse the message. */
function checkLength(action: Action): void {
  if (action.type !== 'sendMessage') return;
  if (characterCount(action.payload.content) > MESSAGE_MAX_LENGTH) {
    throw deviceError('message_too_long');
  }
}

/** What a signed-in user stores on the device, none of which waits for the network. */
export function localWrites(tab: Tab) {
  const { replica, withRoom, reclaim, host, platform } = tab.account;
  const { db, userId } = replica;

  /** Never resolves without having stored: a wiped database is claimed again first. */
  async function store<T>(work: () => Promise<T>): Promise<T> {
    const attempt = () => withRoom(() => writeAs(replica, async () => ({ result: await work() })));
    const stored = (await attempt()) ?? (await reclaim().then(attempt));
    if (!stored) throw deviceError('session_expired');
    return stored.result;
  }

  function queued(isMessage: boolean): void {
    tab.written(isMessage);
    host.emit({ kind: 'queued' });
  }

  return {
    async perform(action, entryId) {
      checkLength(action);
      const id = await store(() => addEntry(replica, action, entryId));
      queued(action.type === 'sendMessage');
      host.emit({ kind: 'performed', type: action.type });
      return id;
    },
    async retry(id) {
      await retryEntry(replica, id);
      tab.tell({ kind: 'hurry' });
      queued(true);
    },
    async replace(id, action) {
      checkLength(action);
      await withRoom(() => replaceEntry(replica, id, action));
      queued(action.type === 'sendMessage');
    },
    async discard(id) {
      await discardEntry(replica, id);
      tab.written(false);
    },
    async addPhoto(file) {
      const { blob, ...size } = await platform.shrinkPhoto(file);
      if (blob.size > MAX_PHOTO_BYTES) throw deviceError('photo_too_heavy');
      const content = { bytes: await blob.arrayBuffer(), type: blob.type };
      const photo = {
        ...content,
        ...size,
        id: newId(),
        userId,
        uploaded: false,
        addedAt: Date.now(),
      };
      return store(() => db.photos.add(photo));
    },
    async sendVoice({ id, bytes, seconds }, action, draftKey) {
      await store(async () => {
        await db.drafts.delete([userId, draftKey]);
        if (await db.voices.get([userId, id])) return;
        await db.voices.add({ id, userId, bytes, seconds, uploaded: false, addedAt: Date.now() });
        await addEntry(replica, action, id);
      });
      queued(true);
      host.emit({ kind: 'performed', type: action.type });
    },
    async saveDraft(key, value, photos = []) {
      await store(() => db.drafts.put({ userId, key, value, photos, updatedAt: Date.now() }));
    },
    deleteDraft: (key) => store(() => db.drafts.delete([userId, key])),
    async countUnsent() {
      const { entries, drafts } = await unsentWork(replica);
      return entries + drafts;
    },
  } satisfies Partial<SyncApi>;
}
