import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, test } from 'vitest';
import { DAY_MS } from '#domain/timing.ts';
import {
  evictCaches,
  keepAnswer,
  keepListings,
  MAX_KEPT_ANSWERS,
  MAX_SEEN_LISTINGS,
  MESSAGES_KEPT_PER_THREAD,
  recentlyViewed,
} from './caches.ts';
import { DeviceDatabase } from './database.ts';
import { addEntry } from './outbox.ts';
import { claim } from './ownership.ts';

const newDatabase = () => new DeviceDatabase({ indexedDB: new IDBFactory(), IDBKeyRange });

test('seen ads and kept answers are bounded, and the oldest go first', async () => {
  const db = newDatabase();
  const old = (length) => Array.from({ length }, (_, seenAt) => ({ id: `${seenAt}`, seenAt }));
  await db.seenListings.bulkPut(old(MAX_SEEN_LISTINGS));
  await db.answers.bulkPut(
    old(MAX_KEPT_ANSWERS).map((row) => ({ ...row, userId: '', path: row.id })),
  );
  await keepListings(db, [{ id: 'new', status: 'approved' }]);
  await keepAnswer(db, '', '/new', {});
  expect(await db.seenListings.count()).toBe(MAX_SEEN_LISTINGS);
  expect(await db.answers.count()).toBe(MAX_KEPT_ANSWERS);
  expect([await db.seenListings.get('0'), await db.answers.get(['', '0'])]).toEqual([
    undefined,
    undefined,
  ]);
});

test('a viewed ad stays viewed when seen again, and goes when it loses its page', async () => {
  const db = newDatabase();
  await keepListings(db, [{ id: 'ad', status: 'approved' }], true);
  await keepListings(db, [
    { id: 'ad', status: 'sold' },
    { id: 'other', status: 'approved' },
  ]);
  expect(await recentlyViewed({ db })).toEqual([{ id: 'ad', status: 'sold' }]);
  await keepListings(db, [{ id: 'ad', status: 'deleted' }]);
  expect(await recentlyViewed({ db })).toEqual([]);
});

test('eviction spares the photos of the outbox, of drafts and of a form being filled', async () => {
  const db = newDatabase();
  const photo = (id, ageMs, uploaded = false) => ({ id, uploaded, addedAt: Date.now() - ageMs });
  const old = ['in-outbox', 'in-draft', 'abandoned'].map((id) => photo(id, 2 * DAY_MS));
  await db.photos.bulkPut([...old, photo('just-added', 0), photo('sent', 0, true)]);
  await addEntry(
    { db, userId: 'amal' },
    { type: 'updateProfile', payload: { avatar: 'in-outbox' } },
  );
  await db.drafts.put({ userId: 'amal', key: 'ad', photos: ['in-draft'] });
  await evictCaches(db);
  expect(await db.photos.toCollection().keys()).toEqual(['in-draft', 'in-outbox', 'just-added']);
});

test('eviction keeps the newest messages of each thread', async () => {
  const db = newDatabase();
  const lengths = { long: MESSAGES_KEPT_PER_THREAD + 5, short: 3 };
  for (const [id, lastSeq] of Object.entries(lengths)) {
    await db.conversation.put({ id, lastSeq });
    const seqs = Array.from({ length: lastSeq }, (_, index) => index + 1);
    await db.message.bulkPut(seqs.map((seq) => ({ id: `${id}${seq}`, conversationId: id, seq })));
  }
  await evictCaches(db);
  expect(await db.message.count()).toBe(MESSAGES_KEPT_PER_THREAD + 3);
  const held = await db.message.bulkGet(['long5', 'long6', 'short1']);
  expect(held.map(Boolean)).toEqual([false, true, true]);
});

test('an unsent recording waits for its sender, but the copy that its recipient fetched goes', async () => {
  const db = newDatabase();
  const sender = { db, userId: 'dounia' };
  await claim(sender, true);
  const detail = { kind: 'voice', voiceId: 'salam' };
  const payload = { conversationId: 'talk', listingId: 'ad', content: 'Voice', detail };
  await addEntry(sender, { type: 'sendMessage', payload });
  await db.voices.add({ id: 'salam', userId: 'dounia', addedAt: 1 });
  await claim({ db, userId: 'amal' }, true);
  await db.voices.add({ id: 'salam', userId: 'amal', addedAt: 2 });
  await claim(sender, true);
  expect(await db.voices.toCollection().primaryKeys()).toEqual([['dounia', 'salam']]);
});
