import type { BulkResult } from '#domain/listings/bulk-change.ts';
import type { Message, NewMessage } from '#domain/messages/message.ts';
import { VOICE_TYPE } from '#domain/messages/voice.ts';
import { CLIENT_ID_HEADER, dispatchOf, RETRY_HEADER } from '#domain/sync/actions.ts';
import { failureOf, SyncError } from '#domain/sync/sync-error.ts';
import { applyChanges, historyOf } from '#src/db/apply-changes.ts';
import { type Delivery, fileOf, type OutboxEntry } from '#src/db/rows.ts';
import { type Replica, readAs, writeAs } from '#src/db/transactions.ts';
import type { Send } from '../api/client.ts';
import { isFinal } from '../api/exchange.ts';
import { messageOf } from '../api/normalise.ts';
import { settle, settleInPart } from './lanes.ts';

export interface Courier {
  send: Send;
  /** Without it, messages go by HTTP like everything else. */
  sendMessage?(message: NewMessage & { clientId: string }): Promise<Message>;
}

/**
 * One attempt at an entry. It ends acknowledged or failed; or else it waits again, and this
 * rejects with the reason.
 */
export async function deliver(replica: Replica, entry: OutboxEntry, courier: Courier) {
  try {
    await uploadPhotos(replica, entry, courier.send);
    await uploadVoice(replica, entry, courier.send);
    if (entry.type === 'sendMessage') await deliverMessage(replica, entry, courier);
    else await deliverCall(replica, entry, courier.send);
  } catch (error) {
    await settle(replica, entry.id, deliveryAfter(entry, error));
    if (!isFinal(error)) throw error;
  }
}

function deliveryAfter({ type, payload }: OutboxEntry, error: unknown): Delivery {
  if (!isFinal(error)) return { state: 'waiting' };
  const tidies =
    ['readNotification', 'deleteNotification', 'deleteSavedSearch'].includes(type) ||
    (type === 'setListingStatus' && payload.status === 'deleted');
  // It is gone already, or never arrived, which leaves nothing to do and nothing to report.
  if (tidies && error.status === 404) return { state: 'acknowledged' };
  return { state: 'failed', reason: failureOf(error) };
}

async function deliverCall(replica: Replica, entry: OutboxEntry, send: Send) {
  const { method, path, body } = dispatchOf(entry);
  const headers = { [CLIENT_ID_HEADER]: entry.id, [RETRY_HEADER]: String(entry.retries ?? 0) };
  const answer = await send({ method, path, body, headers });
  const { skipped = [] } = entry.type === 'changeListings' ? (answer as Partial<BulkResult>) : {};
  if (skipped.length > 0) await settleInPart(replica, entry.id, skipped);
  else await settle(replica, entry.id, { state: 'acknowledged' });
}

async function deliverMessage(
  replica: Replica,
  entry: OutboxEntry<'sendMessage'>,
  { send, sendMessage }: Courier,
) {
  const body = { ...entry.payload, clientId: entry.id, retry: entry.retries ?? 0 };
  const { method, path } = dispatchOf(entry);
  const message = sendMessage
    ? await sendMessage(body)
    : messageOf((await send({ method, path, body })).data);
  // Storing the message acknowledges its entry, in the same transaction.
  const applied = await applyChanges(replica, historyOf([message]), { via: 'history' });
  if (applied?.outcome === 'applied') return;
  await settle(replica, entry.id, { state: 'acknowledged', seq: message.seq });
}

async function uploadVoice(replica: Replica, entry: OutboxEntry, send: Send) {
  const { db, userId } = replica;
  const { voiceId: id } = dispatchOf(entry);
  if (!id) return;
  const voice = await readAs(replica, () => db.voices.get([userId, id]));
  if (!voice?.bytes || voice.uploaded) return;
  const file = new Blob([voice.bytes], { type: VOICE_TYPE });
  await send({ method: 'POST', path: `/voice?id=${id}`, file });
  await writeAs(replica, () => db.voices.update([userId, id], { uploaded: true }));
}

/** Each photo is marked once it is up, so that a cut costs one photo at most. */
async function uploadPhotos(replica: Replica, entry: OutboxEntry, send: Send) {
  const { photos } = replica.db;
  for (const id of dispatchOf(entry).photos ?? []) {
    const photo = await readAs(replica, () => photos.get(id));
    if (!photo || photo.uploaded) continue;
    await send({ method: 'POST', path: `/photos?id=${id}`, file: fileOf(photo) }).catch((error) => {
      if (!isFinal(error)) throw error;
      // The refusal is filed under the photo's id, so that a screen can say which photo it was.
      throw new SyncError({ ...failureOf(error), fields: { [id]: error.message } });
    });
    await writeAs(replica, () => photos.update(id, { uploaded: true }));
  }
}
