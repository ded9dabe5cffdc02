import fc from 'fast-check';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { newMessageSchema } from '#domain/messages/message.ts';
import { CLIENT_ID_HEADER } from '#domain/sync/actions.ts';
import { transact } from '#server/platform/feed/write.ts';
import { fieldsOf, hostileText, hostileValue, valuesOf } from '#tests/support/hostile-values.ts';
import { marketplace } from '#tests/support/marketplace.ts';
import {
  callerFor,
  callRoute,
  ROLES,
  ROUTE_TABLE,
  TABLE_SETTINGS,
} from '#tests/support/route-table.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const seed = Number(process.env.FUZZ_SEED ?? 1);
const numRuns = Number(process.env.FUZZ_RUNS ?? 5);
let samplesTaken = 0;
const sample = (values, times = 1) =>
  fc.sample(values, { seed: seed * 10_000 + samplesTaken++, numRuns: numRuns * times });

const server = serverForTests(TABLE_SETTINGS);
let things: Awaited<ReturnType<typeof marketplace>>;
let paths: object;
beforeAll(async () => {
  things = await marketplace(server);
  paths = (await server.guest.get('/openapi.json')).body.paths;
});

// A banned "-1" would hold the later rows' ads, whose titles have digits in them.
afterEach(() => transact(server.context(), ({ db }) => db.deleteFrom('banned_words').execute()));

const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value ?? null));
const inAddress = (text) => new URLSearchParams({ '': text }).toString().slice(1);

/** Ways to spoil one part of a sound call, so that the rest still carries it past validation. */
function* spoilersOf({ parameters = [], requestBody }) {
  for (const { name, schema, in: place } of parameters) {
    for (const text of ['a\0b', ...sample(valuesOf(schema)).map(asText)]) {
      yield place === 'path'
        ? () => ({ id: inAddress(text) })
        : ({ query }) => ({ query: { ...query, [name]: text } });
    }
  }
  const schema = requestBody?.content['application/json']?.schema;
  if (!schema) return;
  for (const [name, field] of Object.entries(fieldsOf(schema))) {
    for (const value of ['a\0b@example.test', ...sample(valuesOf(field))]) {
      yield ({ body }) => ({ body: { ...body, [name]: value } });
    }
  }
  for (const body of sample(valuesOf(schema))) yield () => ({ body });
}

test.each(ROUTE_TABLE)('no input makes $route fail', async ({ route, statuses, prepare }) => {
  const [method, path] = route.split(' ');
  const role = ROLES[statuses.findLastIndex((status) => status < 300)] ?? 'admin';
  const spoilers = [...spoilersOf(paths[`/api${path}`][method.toLowerCase()]), () => ({})];
  const faults = [];
  let sound: object | undefined;
  let caller: object | undefined;
  for (const spoil of spoilers) {
    sound ??= await prepare(things);
    caller ??= await callerFor(things, role, sound);
    const call = { ...sound, ...spoil(sound) };
    const { status, body } = await callRoute(caller, route, call);
    const isWorded = status < 400 || (body.code && body.message);
    if (status >= 500 || !isWorded) faults.push(`${status} ${JSON.stringify(call).slice(0, 300)}`);
    if (status < 300 && method !== 'GET') [sound, caller] = [];
  }
  expect(faults).toEqual([]);
});

test('no filter or header makes a call fail', async () => {
  const names = ['a.year', 'a.make', 'year', 'make', 'minYear', '__proto__', 'q', 'category'];
  const pairs = fc.array(fc.tuple(fc.constantFrom(...names), hostileText), { maxLength: 3 });
  for (const query of sample(pairs, 10)) {
    const filters = `category=vehicles&${new URLSearchParams(query)}`;
    expect((await server.guest.get(`/listings?${filters}`)).status).toBeLessThan(500);
    expect((await things.buyer.post('/saved-searches', { query: filters })).status).toBeLessThan(
      500,
    );
  }
  const headers = [CLIENT_ID_HEADER, 'cookie', 'accept-language', 'content-type', 'authorization'];
  for (const name of headers) {
    for (const text of sample(hostileText)) {
      const header = { [name]: text.replace(/[^ -~]/g, '%') };
      const { status } = await things.buyer.post('/notifications', { title: 'Hello' }, header);
      expect(status).toBeLessThan(500);
    }
  }
});

test('no payload makes a socket event fail, and the socket serves on', async () => {
  const { listingId, conversationId } = await things.message();
  const socket = await things.owner.connect();
  const [served] = server.context().channels.messages.sockets.values();
  const events = [...served.eventNames().filter((name) => name !== 'error'), 'unknown'];
  const schema = z.toJSONSchema(newMessageSchema, { io: 'input', unrepresentable: 'any' });
  const fields = Object.entries({ ...fieldsOf(schema), upTo: { type: 'integer' } });
  const sound = { listingId, conversationId, content: 'Yes' };

  for (const event of events) {
    const spoiled = fields.flatMap(([name, field]) =>
      sample(valuesOf(field), 2).map((value) => ({ ...sound, [name]: value })),
    );
    for (const payload of [...spoiled, ...sample(hostileValue, 2), Buffer.alloc(3), () => {}]) {
      socket.emit(event, payload);
      await new Promise(setImmediate);
    }
    socket.emit('send_message', { ...sound, clientId: `after ${event}` });
    const sent = () => socket.heard('message_sent').map(({ clientId }) => clientId);
    await expect.poll(sent).toContain(`after ${event}`);
  }
  expect(socket.events.filter(({ payload }) => payload?.status >= 500)).toEqual([]);
  expect(socket.heard('message_error')).not.toEqual([]);
});

test('no job fails on what those calls stored', async () => {
  await server.runJobs();
  const jobs = server.context().db.selectFrom('jobs').select('type').where('attempts', '>', 0);
  expect(await jobs.execute()).toEqual([]);
});
