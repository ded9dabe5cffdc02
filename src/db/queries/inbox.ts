import type { Listing } from '#domain/listings/listing.ts';
import { type DetailFields, detailFields } from '#domain/messages/attachment-in-detail.ts';
import type { Conversation, Meeting } from '#domain/messages/conversation.ts';
import { whyNoMeetingAnswer } from '#domain/messages/meeting-rules.ts';
import { countsAsUnread } from '#domain/messages/unread.ts';
import { voiceUrl } from '#domain/messages/voice.ts';
import { dispatchOf } from '#domain/sync/actions.ts';
import { entriesOf, ofType } from '../outbox.ts';
import type { OutboxEntry } from '../rows.ts';
import { type Replica, readAs } from '../transactions.ts';
import { unsentPhotos } from './pending.ts';
import { unsentAnswers, withAnswers } from './unsent-answers.ts';

export interface InboxItem extends Conversation {
  /** Set while the last message is still on this device. */
  unsent?: 'waiting' | 'sending' | 'failed';
}

const onThread = ofType('sendMessage', 'markRead', 'setImportant', 'setArchived');
export type ThreadEntry = OutboxEntry<'sendMessage' | 'markRead' | 'setImportant' | 'setArchived'>;

export async function threadEntries(replica: Replica): Promise<ThreadEntry[]> {
  return (await entriesOf(replica)).filter(onThread);
}

/**
 * Conversations, archived ones included, by latest message. Those with an unsent message come
 * first, since it will be the latest whatever this device's clock says.
 */
export function inbox(replica: Replica, options: { limit?: number; listingId?: string } = {}) {
  const { limit = Number.POSITIVE_INFINITY, listingId } = options;
  const { conversation } = replica.db;
  return readAs(replica, async () => {
    const entries = await threadEntries(replica);
    const stored = listingId
      ? await conversation.where({ listingId }).toArray()
      : Number.isFinite(limit)
        ? await conversation.orderBy('lastMessage.timestamp').reverse().limit(limit).toArray()
        : await conversation.toArray();
    const items = new Map<string, InboxItem>(stored.map((item) => [item.id, item]));
    for (const id of new Set(entries.map(({ payload }) => payload.conversationId))) {
      const item = await conversationWith(replica, id, entries, await conversation.get(id));
      if (item && (!listingId || item.listingId === listingId)) items.set(id, item);
    }
    const answered = await unsentAnswers(replica, entries);
    const latest = [...items.values()].sort(byLatestMessage).slice(0, limit);
    return latest.map((item) => withAnswers(item, answered));
  });
}

function byLatestMessage(a: InboxItem, b: InboxItem): number {
  const leaving = ({ unsent }: InboxItem) => Number(unsent === 'waiting' || unsent === 'sending');
  return leaving(b) - leaving(a) || b.lastMessage.timestamp.localeCompare(a.lastMessage.timestamp);
}

/** Inside a transaction: a conversation as it will be once its outbox entries have arrived. */
export async function conversationWith(
  replica: Replica,
  id: string,
  entries: ThreadEntry[],
  stored: Conversation | undefined,
): Promise<InboxItem | undefined> {
  let item: InboxItem | undefined = stored;
  const own = entries.filter(({ payload }) => payload.conversationId === id);
  const detailOf = await unsentDetails(replica, own.filter(ofType('sendMessage')));
  for (const entry of own) {
    if (entry.type === 'sendMessage') item = withMessage(item, entry, detailOf(entry));
    else if (!item || entry.delivery.state === 'failed') continue;
    else if (entry.type === 'markRead') item = await readUpTo(replica, item, entry.payload.upTo);
    else if (entry.type === 'setImportant') item.important = entry.payload.important;
    else item.archived = entry.payload.archived;
  }
  return item;
}

/** A failed message keeps its place, so the message with this `seq` and time may be a later one. */
export function isOvertaken({ delivery, createdAt }: OutboxEntry, seq: number, time: string) {
  if (delivery.state !== 'failed') return false;
  return delivery.afterSeq === undefined ? time > createdAt : seq > delivery.afterSeq;
}

function withMessage(
  item: InboxItem | undefined,
  entry: OutboxEntry<'sendMessage'>,
  detail: DetailFields,
): InboxItem {
  const { delivery, payload, createdAt } = entry;
  const arrived = delivery.state === 'acknowledged';
  if (item && arrived && item.lastSeq >= (delivery.seq ?? 0)) return item;
  if (item && isOvertaken(entry, item.lastSeq, item.lastMessage.timestamp)) return item;
  return {
    ...(item ?? conversationAbout(payload.conversationId, payload.listingId, entry.about)),
    lastMessage: { content: payload.content, ...detail, timestamp: createdAt, isFromMe: true },
    meeting: meetingAfter(item?.meeting, entry),
    unsent: arrived ? undefined : delivery.state,
  };
}

/** A proposal has the id of its outbox entry until the server gives it one. */
function meetingAfter(meeting: Meeting | undefined, entry: OutboxEntry<'sendMessage'>) {
  const { id, userId, payload, delivery } = entry;
  const step = delivery.state === 'failed' ? undefined : payload.detail;
  if (step?.kind === 'meeting')
    return { id, senderId: userId, at: step.at, status: 'open' as const };
  if (step?.kind !== 'meeting_answer' || meeting?.id !== step.meetingId) return meeting;
  const isRefused = whyNoMeetingAnswer(meeting, userId, step.answer, Date.parse(entry.createdAt));
  return isRefused ? meeting : { ...meeting, status: step.answer };
}

/** Reads the photos and recordings of these messages, and gives how each is shown. */
export async function unsentDetails(replica: Replica, entries: OutboxEntry<'sendMessage'>[]) {
  const photoOf = await unsentPhotos(replica, entries);
  const lengths = new Map<string, number | undefined>();
  for (const id of entries.flatMap((entry) => dispatchOf(entry).voiceId ?? [])) {
    lengths.set(id, (await replica.db.voices.get([replica.userId, id]))?.seconds);
  }
  return ({ payload: { detail } }: OutboxEntry<'sendMessage'>): DetailFields => {
    if (detail?.kind === 'photo')
      return detailFields({ kind: 'photo', photo: photoOf(detail.photoId) });
    if (detail?.kind !== 'voice') return detailFields(detail ?? null);
    const { voiceId } = detail;
    return detailFields({ ...detail, url: voiceUrl(voiceId), seconds: lengths.get(voiceId) ?? 0 });
  };
}

/** A buyer's conversation before the server has any message of it. */
export function conversationAbout(id: string, listingId: string, about: Listing | undefined) {
  return {
    id,
    listingId,
    listing: {
      id: listingId,
      title: about?.title ?? '',
      price: about?.price ?? null,
      status: about?.status ?? 'approved',
      reserved: about?.reserved ?? false,
      photo: about?.photos[0] ?? null,
    },
    role: 'buyer',
    peer: about?.seller ?? { id: '', username: '', name: null, avatar: null, deleted: false },
    unreadCount: 0,
    lastSeq: 0,
    readSeq: 0,
    deliveredSeq: 0,
    peerReadSeq: 0,
    peerDeliveredSeq: 0,
    important: false,
    archived: false,
    offer: null,
    sale: null,
  } satisfies Omit<Conversation, 'lastMessage'>;
}

/** What came after the mark stays unread, including what the device has not fetched yet. */
async function readUpTo({ db, userId }: Replica, item: InboxItem, upTo: number) {
  if (upTo <= item.readSeq) return item;
  if (upTo >= item.lastSeq) return { ...item, readSeq: upTo, unreadCount: 0 };
  const later = await db.message
    .where('[conversationId+seq]')
    .between([item.id, upTo], [item.id, item.lastSeq], false, true)
    .toArray();
  const quiet = later.filter((message) => !countsAsUnread(message, { id: userId, readSeq: upTo }));
  const unreadCount = Math.min(item.unreadCount, item.lastSeq - upTo - quiet.length);
  return { ...item, readSeq: upTo, unreadCount };
}
