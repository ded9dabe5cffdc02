import { newId } from '#domain/ids.ts';
import type { Message } from '#domain/messages/message.ts';
import type { Notification } from '#domain/notifications/notification.ts';
import type { Change, FeedPlace } from '#domain/sync/changes.ts';
import { CURRENT } from './database.ts';
import { clearCopy } from './ownership.ts';
import { awaitsReceipt, markThreadRead, reportDelivery } from './receipts.ts';
import { type Replica, writeAs } from './transactions.ts';

/** The ways by which the server's state reaches a device. */
export type Source =
  /** A page of GET /sync, or socket events: all that lies after `from`, up to `to`. */
  | { via: 'feed'; from: number; to: FeedPlace }
  /** Everything, in place of the copy whose cursor was `replaces`. */
  | { via: 'snapshot'; at: FeedPlace; replaces: FeedPlace | undefined }
  /** Out of turn, and perhaps cut short. The cursor stays, so the feed brings it again in full. */
  | { via: 'push'; epoch: string }
  /** Messages fetched or acknowledged outside the feed. Their positions mean nothing. */
  | { via: 'history' };

export interface Applied {
  /** 'gap': something is missing before these changes, so the device must catch up. */
  outcome: 'applied' | 'old' | 'gap';
  /** Unread notifications that this device had not seen before. */
  fresh: Notification[];
}

/**
 * The one way in for the server's state: one transaction, cursor included, and harmless to repeat.
 * Gives undefined, and stores nothing, if the user is no longer the one signed in.
 */
export function applyChanges(
  replica: Replica,
  changes: Change[],
  source: Source,
  threadOnScreen?: string,
): Promise<Applied | undefined> {
  return writeAs(replica, async (): Promise<Applied> => {
    const admitted = await admit(replica, changes, source);
    if (typeof admitted === 'string') return { outcome: admitted, fresh: [] };
    const due = [...new Map(admitted.map((change) => [keyOf(change), change])).values()];
    const fresh = source.via === 'snapshot' ? [] : await freshNotifications(replica, due);
    await Promise.all(due.map((change) => store(replica, change)));
    for (const { entity, value } of due) {
      if (entity !== 'message' || value?.senderId !== replica.userId || !value.clientId) continue;
      await acknowledgeOwn(replica, value.clientId, value);
    }
    // In the same transaction, so that the unread count never flickers.
    if (threadOnScreen) await markThreadRead(replica, threadOnScreen);
    for (const { entity, value } of due) {
      if (entity === 'conversation' && value && awaitsReceipt(value)) {
        await reportDelivery(replica, value);
      }
    }
    return { outcome: 'applied', fresh };
  });
}

export function historyOf(messages: Message[]): Change[] {
  return messages.map((value) => ({ position: 0, entity: 'message', id: value.id, value }));
}

const keyOf = ({ entity, id }: Change) => `${entity}:${id}`;

/** Picks the changes that are newer than what the device holds, and records how far that is. */
async function admit(
  { db }: Replica,
  changes: Change[],
  source: Source,
): Promise<Change[] | 'old' | 'gap'> {
  const cursor = await db.cursor.get(CURRENT);
  if (source.via === 'snapshot') {
    if (JSON.stringify(cursor) !== JSON.stringify(source.replaces)) return 'old';
    await clearCopy(db);
    await db.cursor.put(source.at, CURRENT);
    await db.owner.update(CURRENT, { loaded: true });
    const snapshot = newId();
    await db.unloadedThreads.bulkPut(
      changes.flatMap(({ entity, id, value }) =>
        entity === 'conversation' && value
          ? { id, timestamp: value.lastMessage.timestamp, snapshot }
          : [],
      ),
    );
    return changes;
  }

  if (!cursor) return 'gap';
  if (source.via === 'history') return changes;
  if (cursor.epoch !== (source.via === 'feed' ? source.to : source).epoch) return 'gap';

  const ahead = new Map((await db.ahead.toArray()).map((row) => [row.key, row.position]));
  const lead = (change: Change) => change.position - (ahead.get(keyOf(change)) ?? 0);
  const unseen = changes.filter((change) => change.position > cursor.position);

  if (source.via === 'push') {
    const due: Change[] = [];
    for (const change of unseen) {
      const heldInFull = change.entity === 'message' && (await db.message.get(change.id));
      if (lead(change) > 0 && !heldInFull) due.push(change);
    }
    await db.ahead.bulkPut(
      due.map((change) => ({ key: keyOf(change), position: change.position })),
    );
    return due.length > 0 ? due : 'old';
  }

  if (source.from > cursor.position) return 'gap';
  if (source.to.position <= cursor.position) return 'old';
  await db.cursor.put(source.to, CURRENT);
  const passed = [...ahead].filter(([, position]) => position <= source.to.position);
  if (passed.length > 0) await db.ahead.bulkDelete(passed.map(([key]) => key));
  return unseen.filter((change) => lead(change) >= 0);
}

function store({ db }: Replica, { entity, id, value }: Change): Promise<unknown> {
  return value ? db.table(entity).put(value) : db.table(entity).delete(id);
}

async function freshNotifications({ db }: Replica, changes: Change[]): Promise<Notification[]> {
  const fresh: Notification[] = [];
  for (const { entity, id, value } of changes) {
    if (entity !== 'notification' || !value || value.read) continue;
    const held = await db.notification.get(id);
    if (!held || held.createdAt < value.createdAt) fresh.push(value);
  }
  return fresh;
}

/**
 * The user's own message proves that its outbox entry arrived, even if the answer was lost. The
 * entry goes once the conversation shows that message too.
 */
async function acknowledgeOwn({ db }: Replica, clientId: string, { conversationId, seq }: Message) {
  const entry = await db.outbox.get({ id: clientId });
  if (!entry) return;
  const { lastSeq = 0 } = (await db.conversation.get(conversationId)) ?? {};
  if (lastSeq >= seq) await db.outbox.delete(entry.order);
  else await db.outbox.put({ ...entry, delivery: { state: 'acknowledged', seq } });
}
