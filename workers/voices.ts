import { voicePath } from '#domain/messages/voice.ts';
import { type Replica, readAs, writeAs } from '#src/db/transactions.ts';
import { voicesToFetch } from '#src/db/voices.ts';
import type { Account } from './account.ts';
import type { Send } from './api/client.ts';
import { isFinal } from './api/exchange.ts';

/** Null if the server no longer has it. */
async function downloadVoice(send: Send, id: string): Promise<ArrayBuffer | null> {
  try {
    const { data } = await send({ method: 'GET', path: voicePath(id), download: true });
    return await (data as File).arrayBuffer();
  } catch (error) {
    if (isFinal(error) && error.status === 404) return null;
    throw error;
  }
}

function keepVoice(replica: Replica, id: string, bytes: ArrayBuffer | null) {
  const { db, userId } = replica;
  return writeAs(replica, () =>
    db.voices.put({ id, userId, bytes, uploaded: true, addedAt: Date.now() }),
  );
}

/** From the device if it is there. A device too full to keep a download can still play it. */
export async function loadVoice({ replica, platform }: Account, send: Send, id: string) {
  const held = await readAs(replica, () => replica.db.voices.get([replica.userId, id]));
  if (held) return held.bytes;
  const bytes = await downloadVoice(send, id);
  await keepVoice(replica, id, bytes).catch(platform.report);
  return bytes;
}

/** Stores the latest received voice messages, so that they play offline though never opened. */
export async function fetchVoicesAhead(replica: Replica, send: Send): Promise<void> {
  for (const id of (await voicesToFetch(replica)) ?? []) {
    await keepVoice(replica, id, await downloadVoice(send, id));
  }
}
