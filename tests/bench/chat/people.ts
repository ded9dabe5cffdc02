import { conversationIdOf, newId } from '#domain/ids.ts';
import { startSession, tokensOf } from '#server/auth/sessions.ts';
import type { Context } from '#server/context.ts';
import { transact } from '#server/sync/write.ts';
import { insertAll, userRow } from '../stores/fill-store.ts';

export interface Person {
  userId: string;
  peerId: string;
  token: string;
  thread: { listingId: string; conversationId: string };
}

/** Pairs of a buyer and a seller who takes over an ad, each with a session. The buyer comes first. */
export async function signInPairs(context: Context, people: number): Promise<Person[]> {
  const ads = await context.db
    .selectFrom('listings')
    .select('id')
    .where('status', '=', 'approved')
    .limit(people / 2)
    .execute();
  if (ads.length < people / 2) throw new Error('There are too few ads. Use more --ads.');
  const pairs = ads.map(({ id }) => ({ listingId: id, buyerId: newId(), sellerId: newId() }));
  const members = pairs.flatMap(({ listingId, buyerId, sellerId }) => {
    const thread = { listingId, conversationId: conversationIdOf(listingId, buyerId) };
    return [
      { userId: buyerId, peerId: sellerId, thread },
      { userId: sellerId, peerId: buyerId, thread },
    ];
  });
  const sessions = [];
  await transact(context, async (write) => {
    await insertAll(
      write.db,
      'users',
      members.map(({ userId }) => userRow(userId)),
    );
    for (const { listingId, sellerId } of pairs) {
      const ad = write.db.updateTable('listings').where('id', '=', listingId);
      await ad.set({ owner_id: sellerId }).execute();
    }
    for (const { userId } of members) sessions.push(await startSession(write, userId, {}));
  });
  const signedIn = [];
  for (const [at, member] of members.entries()) {
    signedIn.push({ ...member, token: (await tokensOf(context, sessions[at])).accessToken });
  }
  return signedIn;
}
