import { dispatchOf } from '#domain/sync/actions.ts';
import type { DeviceDatabase } from './database.ts';
import { messagesOf } from './queries/thread.ts';
import { type Replica, readAs } from './transactions.ts';

export const MAX_VOICES_KEPT = 200;
const LATEST_THREADS = 20;
const LATEST_MESSAGES = 20;
const MOST_FETCHED_AHEAD = 50;

/** Inside a transaction: keeps the newest recordings, and all that an outbox has yet to send. */
export async function dropVoices(db: DeviceDatabase, { keep }: { keep: number }): Promise<void> {
  const entries = await db.outbox.toArray();
  const unsent = new Set(entries.map((entry) => [entry.userId, dispatchOf(entry).voiceId].join()));
  const newestFirst = await db.voices.orderBy('addedAt').reverse().primaryKeys();
  await db.voices.bulkDelete(newestFirst.slice(keep).filter((key) => !unsent.has(key.join())));
}

/** The ids of the latest received recordings that the device does not hold, newest first. */
export function voicesToFetch(replica: Replica) {
  const { db, userId } = replica;
  return readAs(replica, async () => {
    const latest = db.conversation.orderBy('lastMessage.timestamp').reverse().limit(LATEST_THREADS);
    const received: string[] = [];
    for (const { id, lastSeq } of await latest.toArray()) {
      const messages = await messagesOf(
        replica,
        id,
        undefined,
        lastSeq - LATEST_MESSAGES,
      ).toArray();
      for (const { senderId, attachment } of messages.reverse()) {
        if (attachment?.kind === 'voice' && senderId !== userId) received.push(attachment.voiceId);
      }
    }
    const held = new Set((await db.voices.where({ userId }).primaryKeys()).map(([, id]) => id));
    return received.slice(0, MOST_FETCHED_AHEAD).filter((id) => !held.has(id));
  });
}
