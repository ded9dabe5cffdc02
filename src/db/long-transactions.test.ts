import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { dispatchOf } from '#domain/sync/actions.ts';
import { takeDue } from '#workers/outbox/lanes.ts';
import { applyChanges } from './apply-changes.ts';
import { DeviceDatabase } from './database.ts';
import { claim } from './ownership.ts';
import { conversationAbout, inbox } from './queries/inbox.ts';
import { myListings } from './queries/my-listings.ts';
import { thread } from './queries/thread.ts';
import { unreadCounts } from './queries/unread-counts.ts';

// Well past the hundred idle awaits after which Dexie lets go of a transaction.
const MANY = 250;
const many = (make) => Array.from({ length: MANY }, (_, index) => make(index));
const createdAt = '2026-01-01T00:00:00.000Z';

async function deviceWith(actions) {
  const db = new DeviceDatabase({ indexedDB: new IDBFactory(), IDBKeyRange });
  const replica = { db, userId: 'amal' };
  await claim(replica, true);
  const waiting = { userId: 'amal', createdAt, delivery: { state: 'waiting' }, attempts: 0 };
  await db.outbox.bulkAdd(
    actions.map((action, index) => {
      return { ...action, ...waiting, id: `entry${index}`, lane: dispatchOf(action).lane };
    }),
  );
  return replica;
}

const conversation = (id, fields) => ({
  ...conversationAbout(id, 'ad', undefined),
  lastMessage: { content: 'Salam', detail: null, timestamp: createdAt, isFromMe: false },
  ...fields,
});

test('a thread and the inbox show hundreds of waiting messages', async () => {
  const message = (fields) => ({
    type: 'sendMessage',
    payload: { conversationId: 'talk', listingId: 'ad', ...fields },
  });
  const replica = await deviceWith([
    ...many((index) => message({ content: `Line ${index}` })),
    message({ content: 'Photo', detail: { kind: 'photo', photoId: 'lamp' } }),
  ]);
  const { messages } = await thread(replica, 'talk', 24);
  expect(messages.map(({ content }) => content)).toEqual([...many((at) => `Line ${at}`), 'Photo']);
  const photo = { detail: { kind: 'photo', photo: { id: 'lamp' } } };
  expect(messages.at(-1)).toMatchObject(photo);
  expect(await inbox(replica)).toMatchObject([{ lastMessage: photo, unsent: 'waiting' }]);
});

test('hundreds of prices that were changed offline are shown, and sent', async () => {
  const replica = await deviceWith(
    many((index) => ({
      type: 'editListing',
      payload: { id: `ad${index}`, changes: { price: 90 }, base: { price: 100 } },
    })),
  );
  const ad = { price: 100, photos: [{ id: 'front' }], status: 'approved', createdAt };
  await replica.db.listing.bulkAdd(many((index) => ({ ...ad, id: `ad${index}` })));
  expect(await myListings(replica)).toMatchObject(many(() => ({ ...ad, price: 90 })));
  expect(await takeDue(replica, 3, () => true)).toHaveLength(3);
});

test('hundreds of threads that were read offline count as read', async () => {
  const replica = await deviceWith(
    many((index) => ({ type: 'markRead', payload: { conversationId: `talk${index}`, upTo: 1 } })),
  );
  const unread = (id) => conversation(id, { lastSeq: 1, unreadCount: 1 });
  await replica.db.conversation.bulkAdd([...many((at) => unread(`talk${at}`)), unread('other')]);
  expect(await unreadCounts(replica)).toMatchObject({ messages: 1 });
});

test('hundreds of changes arrive at once, and the last is still acknowledged', async () => {
  const replica = await deviceWith([]);
  const change = (entity, value) => ({ position: 1, entity, id: value.id, value });
  const changes = [
    ...many((index) =>
      change('message', { id: `m${index}`, conversationId: 'new', seq: index, senderId: 'karim' }),
    ),
    ...many((index) => change('conversation', conversation(`old${index}`))),
    change('conversation', conversation('new', { lastSeq: MANY, unreadCount: MANY })),
  ];
  const source = { via: 'snapshot', at: { epoch: 'first', position: 1 }, replaces: undefined };
  expect(await applyChanges(replica, changes, source)).toMatchObject({ outcome: 'applied' });
  expect(await replica.db.outbox.toArray()).toMatchObject([
    { type: 'markDelivered', payload: { conversationId: 'new', upTo: MANY } },
  ]);
});
