import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#domain/timing.ts';
import { remindMeetingJob } from '#server/modules/deals/meetings/remind-meeting.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();
const inMs = (ms) => new Date(server.context().now().getTime() + ms).toISOString();

async function pass(ms) {
  server.skip(ms);
  await server.runJobs();
}

/** A buyer has proposed a time to a seller. */
async function proposed(aheadMs = 3 * HOUR_MS) {
  const seller = await server.person({ locale: 'fr-FR' });
  const buyer = await server.person();
  const { id: listingId } = await seller.postAd({ title: `Lamp of ${seller.id}` });
  const as = (person) => server.signIn(person.id);
  const send = async (person, detail) =>
    (await as(person)).post('/messages', { listingId, content: 'Text', detail });
  const { id: meetingId, conversationId } = (
    await send(buyer, { kind: 'meeting', at: inMs(aheadMs) })
  ).data;
  return {
    ...{ seller, buyer, send, listingId, conversationId, meetingId },
    answer: (person, answer) => send(person, { kind: 'meeting_answer', meetingId, answer }),
    meeting: async () => (await (await as(buyer)).get('/messages/conversations')).data[0].meeting,
    async reminders() {
      const lists = [];
      for (const person of [buyer, seller])
        lists.push((await (await as(person)).get('/notifications')).data);
      return lists.flat().filter(({ type }) => type === 'meeting_reminder');
    },
  };
}

test('both are reminded once, an hour before, each in their own language', async () => {
  const deal = await proposed();
  await deal.answer(deal.seller, 'accepted');
  await pass(2 * HOUR_MS - MINUTE_MS);
  expect(await deal.reminders()).toEqual([]);
  await pass(MINUTE_MS);
  await remindMeetingJob.run(server.context(), deal);
  await deal.send(deal.seller, undefined);
  const link = `/messages?listing=${deal.listingId}&conversation=${deal.conversationId}`;
  expect(await deal.reminders()).toMatchObject([
    {
      title: 'Meeting in 60 minutes',
      message: expect.stringContaining(deal.seller.username),
      link,
    },
    { title: 'Rendez-vous dans 60 minutes', link },
  ]);
});

test('a meeting agreed at short notice is recalled ten minutes before', async () => {
  const deal = await proposed(30 * MINUTE_MS);
  await deal.answer(deal.seller, 'accepted');
  await pass(20 * MINUTE_MS);
  expect((await deal.reminders())[0].title).toBe('Meeting in 10 minutes');
});

test.each([
  ['it is called off', (deal) => deal.answer(deal.seller, 'cancelled')],
  [
    'another time is proposed',
    (deal) => deal.send(deal.seller, { kind: 'meeting', at: inMs(DAY_MS) }),
  ],
  ['one blocks the other', (deal) => deal.buyer.put(`/blocks/${deal.seller.id}`)],
  [
    'the ad is deleted',
    (deal) => deal.seller.post(`/listings/${deal.listingId}/status`, { status: 'deleted' }),
  ],
])('nobody is reminded once %s', async (_, change) => {
  const deal = await proposed();
  await deal.answer(deal.seller, 'accepted');
  expect((await change(deal)).status).toBeLessThan(300);
  await pass(2 * HOUR_MS);
  expect(await deal.reminders()).toEqual([]);
});

test('only the other person answers, once, and only the latest time', async () => {
  const { buyer, seller, answer, send, meeting } = await proposed();
  expect((await answer(buyer, 'accepted')).body.code).toBe('meeting_own');
  expect((await answer(seller, 'cancelled')).body.code).toBe('meeting_not_yours');
  const both = await Promise.all([answer(seller, 'declined'), answer(seller, 'declined')]);
  expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
  await send(buyer, { kind: 'meeting', at: inMs(DAY_MS) });
  expect((await answer(seller, 'accepted')).body.code).toBe('meeting_closed');
  expect((await meeting()).status).toBe('open');
});

test('a time names its zone, lies ahead, and cannot be accepted once it has passed', async () => {
  const { buyer, seller, answer, send, meeting } = await proposed(HOUR_MS);
  const propose = async (at) => (await send(buyer, { kind: 'meeting', at })).body.code;
  const day = inMs(3 * DAY_MS).slice(0, 10);
  expect(await propose(`${day}T15:00:00`)).toBe('invalid_input');
  expect(await propose(inMs(-MINUTE_MS))).toBe('meeting_past');
  expect(await propose(inMs(400 * DAY_MS))).toBe('meeting_too_far');
  await pass(HOUR_MS);
  expect((await answer(seller, 'accepted')).body.code).toBe('meeting_past');
  await propose(`${day}T15:00:00+05:30`);
  expect((await meeting()).at).toBe(`${day}T09:30:00.000Z`);
});

test('a place needs an address or a position on the globe', async () => {
  const { buyer, send } = await proposed();
  const place = (fields) => send(buyer, { kind: 'place', ...fields });
  expect((await place({})).body.fields).toEqual({ 'detail.address': 'Fill this in.' });
  expect((await place({ position: { latitude: 91, longitude: 0 } })).status).toBe(400);
  expect((await place({ address: ' Bab El Had ' })).data.detail.address).toBe('Bab El Had');
});
