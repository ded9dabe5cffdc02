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

/** Pairs of a new buyer and the seller of an ad, each with a session. The buyer comes first. */
export async function signInPairs(context: Context, people: number): Promise<Person[]> {
  const ads = await context.db
    .selectFrom('listings')
    .select((eb) => ['owner_id', eb.fn.min('id').as('id')])
    .groupBy('owner_id')
    .limit(people / 2)
    .execute();
  if (ads.length < people / 2) throw new Error('There are too few sellers. Use more --ads.');
  const pairs = ads.map((ad) => ({ ad, buyerId: newId() }));
  const members = pairs.flatMap(({ ad, buyerId }) => {
    const thread = { listingId: ad.id, conversationId: conversationIdOf(ad.id, buyerId) };
    return [
      { userId: buyerId, peerId: ad.owner_id, thread },
      { userId: ad.owner_id, peerId: buyerId, thread },
    ];
  });
  const sessions = [];
  await transact(context, async (write) => {
    await insertAll(
      write.db,
      'users',
      pairs.map(({ buyerId }) => userRow(buyerId)),
    );
    for (const { userId } of members) sessions.push(await startSession(write, userId, {}));
  });
  const signedIn = [];
  for (const [at, member] of members.entries()) {
    signedIn.push({ ...member, token: (await tokensOf(context, sessions[at])).accessToken });
  }
  return signedIn;
}
