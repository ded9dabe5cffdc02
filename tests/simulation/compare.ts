import { isDeepStrictEqual } from 'node:util';
import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { countsInBadge } from '#domain/messages/unread.ts';
import { LIST_PATHS } from '#domain/sync/changes.ts';
import { blocks, favourites, follows, savedSearches } from '#src/db/queries/collections.ts';
import { inbox } from '#src/db/queries/inbox.ts';
import { myListings } from '#src/db/queries/my-listings.ts';
import { notifications } from '#src/db/queries/notifications.ts';
import { profile } from '#src/db/queries/profile.ts';
import { thread } from '#src/db/queries/thread.ts';
import { unreadCounts } from '#src/db/queries/unread-counts.ts';
import { outbox } from '#src/db/queries/unsent.ts';
import { voicesToFetch } from '#src/db/voices.ts';
import { VOICE } from './user-steps.ts';

const QUERIES = {
  conversation: inbox,
  notification: notifications,
  listing: myListings,
  favourite: favourites,
  savedSearch: savedSearches,
  follow: follows,
  block: blocks,
};

/** The fields of the server's value that a screen shows otherwise. */
function differences(shown, truth, path = '') {
  if (isDeepStrictEqual(shown, truth)) return [];
  if (!shown || !truth || typeof truth !== 'object' || Array.isArray(truth)) {
    return [`${path} is ${JSON.stringify(shown)}, not ${JSON.stringify(truth)}`];
  }
  // An ad's copy of its seller is renewed only when the ad itself changes.
  const keys = Object.keys(truth).filter((key) => key !== 'seller');
  return keys.flatMap((key) => differences(shown[key], truth[key], `${path}.${key}`));
}

function listDifferences(name, shown = [], truth) {
  const find = (list, id) => list.find((item) => item.id === id);
  const ids = new Set([...shown, ...truth].map(({ id }) => id));
  return [...ids].flatMap((id) => differences(find(shown, id), find(truth, id), `${name} ${id}`));
}

/** All that the server shows a user, asked as a new device would. */
export async function serverView(world, user) {
  const api = await world.apiOf(user);
  const lists = {};
  for (const [entity, path] of Object.entries(LIST_PATHS)) {
    lists[entity] = await api('GET', `${path}?limit=100`);
  }
  lists.listing = lists.listing.filter(({ status }) => status !== 'deleted');
  const threads = new Map();
  for (const { id, listingId } of lists.conversation) {
    threads.set(id, await api('GET', `/messages/listing/${listingId}?conversationId=${id}`));
  }
  const messages = lists.conversation.reduce((sum, { unreadCount }) => sum + unreadCount, 0);
  const counts = {
    messages,
    notifications: lists.notification.filter(({ read }) => !read).length,
    badge: messages + lists.notification.filter(countsInBadge).length,
  };
  return { lists, threads, counts, profile: await api('GET', '/users/profile') };
}

/** Where a device's screens differ from the server. Its outbox should be empty. */
export async function divergences(device, user, truth) {
  const read = (query, ...args) => device.read(user, query, ...args);
  const found = [
    ...differences(await read(unreadCounts), truth.counts, 'unread'),
    ...differences(await read(profile), truth.profile, 'profile'),
  ];
  for (const [entity, query] of Object.entries(QUERIES)) {
    found.push(...listDifferences(entity, await read(query), truth.lists[entity]));
  }
  for (const [id, messages] of truth.threads) {
    const shown = (await read(thread, id, MESSAGES_PER_PAGE))?.messages ?? [];
    const texts = (list) => list.map(({ content }) => content);
    const wrongTexts = differences(texts(shown), texts(messages), `thread ${id}`);
    found.push(
      ...(wrongTexts.length > 0 ? wrongTexts : listDifferences('message', shown, messages)),
    );
  }
  for (const id of (await read(voicesToFetch)) ?? []) found.push(`voice ${id} was not fetched`);
  for (const { id, bytes } of await device.db.voices.toArray()) {
    if (!bytes || !Buffer.from(bytes).equals(Buffer.from(VOICE)))
      found.push(`voice ${id} is garbled`);
  }
  return found.map((difference) => `diverged: on ${device.name}, ${difference}`);
}

/** Whatever a device holds or shows that is not its present user's. */
export async function leaks(world, device, users) {
  const { db } = device;
  const ownerId = (await db.owner.toArray())[0]?.userId;
  const tables = world.server.context().db;
  const ownIds = async (table, column) => {
    const rows = await tables
      .selectFrom(table)
      .select(column)
      .where('user_id', '=', ownerId ?? '')
      .execute();
    return new Set(rows.map((row) => row[column]));
  };
  const threads = await ownIds('members', 'conversation_id');
  const strangers = [
    ...(await db.conversation.toArray()).filter(({ id }) => !threads.has(id)),
    ...(await db.message.toArray()).filter(({ conversationId }) => !threads.has(conversationId)),
    ...(await db.notification.toArray()).filter(
      ({ conversationId }) => conversationId && !threads.has(conversationId),
    ),
    // Only a recording that an outbox has yet to send waits for its user's return.
    ...(await db.voices.toArray()).filter(({ userId, seconds }) => userId !== ownerId && !seconds),
    ...(await db.listing.toArray()).filter(({ seller }) => seller.id !== ownerId),
    ...(await db.profile.toArray()).filter(({ id }) => id !== ownerId),
  ];
  for (const user of users) {
    const entries = (await device.read(user, outbox)) ?? [];
    strangers.push(...entries.filter(({ userId }) => userId !== ownerId));
  }
  return strangers.map(({ id }) => `leaked: ${device.name} holds ${id} of another user`);
}
