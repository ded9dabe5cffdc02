import { SignJWT } from 'jose';
import { conversationIdOf, newId } from '#domain/ids.ts';
import { generatedValue } from '#server/platform/database/generated-values.ts';
import type { Store } from '#server/platform/database/store.ts';
import { insertAll, userRow } from '../stores/fill-store.ts';

export interface Person {
  userId: string;
  token: string;
  thread: { listingId: string; conversationId: string };
}

/**
 * Makes an account with a session for each id, and gives their access tokens. It writes the rows
 * itself, since the product's code would need the store migrated, which the baseline then refuses.
 */
async function signIn(store: Store, userIds: string[]): Promise<string[]> {
  const now = new Date().toISOString();
  const sessions = userIds.map((userId) => ({
    ...{ id: newId(), user_id: userId, generation: 0, remembered: 1, user_agent: '' },
    ...{ created_at: now, refreshed_at: now },
  }));
  await store.transaction(async (db) => {
    await insertAll(db, 'users', userIds.map(userRow));
    await insertAll(db, 'sessions', sessions);
  });
  const key = await generatedValue(store, 'signing_key', () => '');
  return Promise.all(
    sessions.map(({ id, user_id }) =>
      new SignJWT({ sid: id, sub: user_id })
        .setProtectedHeader({ alg: 'HS256' })
        .setExpirationTime('1 day')
        .sign(Buffer.from(key, 'hex')),
    ),
  );
}

/** Pairs of a buyer and a seller who takes over an ad, each with a session. The buyer comes first. */
export async function signInPairs(store: Store, people: number): Promise<Person[]> {
  const ads = await store.db
    .selectFrom('listings')
    .select('id')
    .where('status', '=', 'approved')
    .limit(people / 2)
    .execute();
  if (ads.length < people / 2) throw new Error('There are too few ads. Use more --ads.');
  const pairs = ads.map(({ id }) => ({ listingId: id, buyerId: newId(), sellerId: newId() }));
  const members = pairs.flatMap(({ listingId, buyerId, sellerId }) => {
    const thread = { listingId, conversationId: conversationIdOf(listingId, buyerId) };
    return [buyerId, sellerId].map((userId) => ({ userId, thread }));
  });
  const tokens = await signIn(
    store,
    members.map(({ userId }) => userId),
  );
  await store.transaction(async (db) => {
    for (const { listingId, sellerId } of pairs) {
      const ad = db.updateTable('listings').where('id', '=', listingId);
      await ad.set({ owner_id: sellerId }).execute();
    }
  });
  return members.map((member, at) => ({ ...member, token: tokens[at] }));
}
