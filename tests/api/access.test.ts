import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { ICON_FILES } from '#server/modules/market/brand/draw-icons.ts';
import { CLIENT_DIRECTORY } from '#server/site/client-build.ts';
import { connectSocket } from '#tests/support/api-client.ts';
import { marketplace } from '#tests/support/marketplace.ts';
import {
  callerFor,
  callRoute,
  ROLES,
  ROUTE_TABLE,
  TABLE_SETTINGS,
} from '#tests/support/route-table.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests(TABLE_SETTINGS);
let things: Awaited<ReturnType<typeof marketplace>>;
beforeAll(async () => {
  things = await marketplace(server);
  await things.review();
});

/** Open to all, and blind to who asks. tests/process/serving.test.ts reads what they serve. */
const SITE_ROUTES = [
  'GET *',
  ...ICON_FILES.map((file) => `GET /icons/${file}`),
  'GET /pages.json',
  'GET /photos/{id}/{file}',
  'GET /robots.txt',
  'GET /shell.html',
  'GET /sitemap.xml',
  'GET /sitemaps/listings-{page}.xml',
  'GET /sitemaps/pages.xml',
  'GET /sitemaps/shops-{page}.xml',
  // One-click unsubscribing, which tests/api/mail.test.ts tries with a true and a forged token.
  'POST /settings',
  'POST /share-target',
];

/** From the router itself, so that a route hidden from the OpenAPI document counts too. */
function servedRoutes() {
  const parents = [];
  const tree = server.app().printRoutes({ commonPrefix: false });
  return [...tree.matchAll(/^(.*)── (\S+)(?: \(([A-Z, ]+)\))?$/gm)].flatMap(
    ([, indent, part, methods = '']) => {
      parents.splice((indent.length - 1) / 4, Number.POSITIVE_INFINITY, part);
      const path = parents.join('').replace(/:(\w+)(\(.*\))?/g, '{$1}');
      if (existsSync(join(CLIENT_DIRECTORY, path))) return [];
      const verbs = methods.split(', ').filter((method) => method && method !== 'HEAD');
      return verbs.map((method) => `${method} ${path}`);
    },
  );
}

describe('routes', () => {
  test('the table has every route of the server, and no other', () => {
    const tabled = ROUTE_TABLE.map(({ route }) => route.replace(' ', ' /api'));
    expect(servedRoutes().sort()).toEqual([...new Set([...tabled, ...SITE_ROUTES])].sort());
  });

  test.each(ROUTE_TABLE)('$route answers $statuses', async ({ route, statuses, prepare }) => {
    const answered = [];
    let call = await prepare(things);
    for (const role of ROLES) {
      const { status, text } = await callRoute(await callerFor(things, role, call), route, call);
      answered.push(status);
      if (role === 'guest' || role === 'stranger') {
        const isOwnersLogin = ['POST /auth/login', 'POST /auth/refresh'].includes(route);
        for (const secret of isOwnersLogin ? [] : [things.owner.email, '612345678']) {
          expect(text).not.toContain(secret);
        }
      }
      if (status < 300 && !route.startsWith('GET')) call = await prepare(things);
    }
    expect(answered).toEqual(statuses);
  });

  test('deleting by id leaves what belongs to another user', async () => {
    const { owner, people } = things;
    const [session, search] = [await things.session(), await things.savedSearch()];
    for (const other of [people.stranger, people.moderator, people.admin]) {
      await other.delete(`/users/sessions/${session.id}`);
      await other.delete(`/saved-searches/${search.id}`);
    }
    expect((await session.get('/users/profile')).status).toBe(200);
    expect((await owner.get('/saved-searches')).data).toContainEqual(search);
  });
});

describe('socket events', () => {
  /** What follows each event on the thread of the owner and the buyer, for the owner and the rest. */
  const EVENT_TABLE = {
    send_message: {
      owner: ['buyer new_message', 'caller message_sent'],
      others: ['caller message_error 404'],
    },
    join_conversation: {
      owner: ['caller conversation_messages'],
      others: ['caller conversation_error 404'],
    },
    leave_conversation: { owner: [], others: [] },
    typing: { owner: ['buyer typing'], others: [] },
  };

  /** Takes what a socket has heard, once a mark has followed any events that PostgreSQL was relaying. */
  async function takeEvents(socket) {
    server.context().channels.messages.to(socket.id).emit('change', { id: 'mark' });
    const isMark = ({ payload }) => payload?.id === 'mark';
    await expect.poll(() => socket.events.some(isMark), { interval: 5 }).toBe(true);
    return socket.events.splice(0);
  }

  /** A socket's events are handled in order, so the answer to this one follows all the others. */
  async function settled(socket) {
    socket.emit('leave_conversation', { listingId: 'last', conversationId: 0 });
    const isLast = ({ payload }) => payload?.listingId === 'last';
    await expect.poll(() => socket.events.some(isLast), { interval: 5 }).toBe(true);
    const events = await takeEvents(socket);
    socket.close();
    return events
      .filter(
        (event) => !isLast(event) && !['conversations_updated', 'change'].includes(event.name),
      )
      .map(({ name, payload }) => (payload.code ? `${name} ${payload.status}` : name));
  }

  test('the table has every event that the server listens to, and no other', async () => {
    await things.owner.connect('/messages');
    await things.owner.connect('/notifications');
    const { messages, notifications } = server.context().channels;
    const heard = (namespace) =>
      [...namespace.sockets.values()][0].eventNames().filter((name) => name !== 'error');
    expect(heard(messages).sort()).toEqual(Object.keys(EVENT_TABLE).sort());
    expect(heard(notifications)).toEqual([]);
  });

  test.each(['/messages', '/notifications', '/'])('a guest cannot connect to %s', async (name) => {
    await expect(connectSocket(server.url, name)).rejects.toThrow();
  });

  test.each(Object.entries(EVENT_TABLE))('%s serves only the two people', async (name, follows) => {
    for (const role of ROLES.slice(1)) {
      const { listingId, conversationId } = await things.message();
      const [buyer, caller] = [await things.buyer.connect(), await things.people[role].connect()];
      await Promise.all([buyer, caller].map(takeEvents));
      caller.emit(name, { listingId, conversationId, content: 'Yes' });
      const toCaller = (await settled(caller)).map((event) => `caller ${event}`);
      const toBuyer = (await settled(buyer)).map((event) => `buyer ${event}`);
      expect([...toBuyer, ...toCaller], role).toEqual(follows[role] ?? follows.others);
    }
  });
});
