import { expect, onTestFinished, test, vi } from 'vitest';
import { PUSH_PATHS } from '#domain/push/subscription.ts';
import { DAY_MS, SECOND_MS } from '#domain/timing.ts';
import { AS_APP, connectSocket } from '#tests/support/api-client.ts';
import { fileForm, MP3 } from '#tests/support/marketplace.ts';
import { startPushReceiver } from '#tests/support/push-receiver.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests({ PUSH_ALLOW_LOOPBACK: 'on' });

// How the app of the second release words a message and its notification. Like that app, the
// first throws on a kind that is not in its list, and the second has no text for a new phrase.
const PHRASES = { quick_reply: {}, offer: {}, offer_answer: {}, photo: {}, sold: {} };
const oldText = ({ content, detail }) => (detail ? PHRASES[detail.kind].phrase : content);
const oldPreview = ({ values }) =>
  values.phrase ? `alerts.phrase.${values.phrase}` : values.preview;

/** The latest message of a seller's only thread, as each way of reading it gives it. */
async function reader(seller, { headers = {}, auth = {} }) {
  const options = { auth: { token: seller.accessToken, ...auth }, extraHeaders: headers };
  const socket = await connectSocket(server.url, '/messages', seller.accessToken, options);
  onTestFinished(() => void socket.close());
  const { cursor } = (await seller.get('/sync')).data;

  return async ({ id, listingId, conversationId }) => {
    await vi.waitFor(() => expect(socket.heard('conversations_updated')).not.toEqual([]), 10_000);
    const get = async (path) => (await seller.get(path, headers)).data;
    const { changes } = await get(`/sync?since=${cursor}`);
    const changed = (name) => changes.findLast(({ entity }) => entity === name).value;
    socket.emit('join_conversation', { listingId, upTo: 0 });
    const marked = `/messages/conversation/${conversationId}/delivered`;
    return [
      (await socket.next('conversation_messages')).messages.at(-1),
      ...socket.heard('new_message').filter((message) => message.id === id),
      socket.heard('conversations_updated')[0][0].lastMessage,
      (await get(`/messages/listing/${listingId}`)).at(-1),
      (await get('/messages/conversations'))[0].lastMessage,
      (await seller.post(marked, {}, headers)).data.lastMessage,
      changed('message'),
      changed('conversation').lastMessage,
    ];
  };
}

const tomorrow = () => new Date(Date.now() + DAY_MS).toISOString();
const DETAILS = [
  [
    'Message vocal',
    async (buyer) => ({
      kind: 'voice',
      voiceId: (await buyer.post('/voice', fileForm(MP3))).data.id,
    }),
  ],
  ['Lieu', () => ({ kind: 'place', position: { latitude: 34, longitude: -6.8 } })],
  ['Rendez-vous proposé', () => ({ kind: 'meeting', at: tomorrow() })],
  [
    'Rendez-vous annulé',
    async (buyer, listingId) => {
      const detail = { kind: 'meeting', at: tomorrow() };
      const { data } = await buyer.post('/messages', { listingId, content: 'When?', detail });
      return { kind: 'meeting_answer', meetingId: data.id, answer: 'cancelled' };
    },
  ],
];

test.each(DETAILS)(
  '"%s" is plain text to an old app, and a detail to a program',
  async (preview, make) => {
    const [seller, buyer] = [await server.person({ locale: 'fr-FR' }), await server.person()];
    const { id: listingId } = await seller.postAd();
    const detail = await make(buyer, listingId);
    const device = await startPushReceiver();
    onTestFinished(device.close);
    await seller.post(PUSH_PATHS.subscribe, { subscription: device.subscription });
    const asOldApp = await reader(seller, { headers: AS_APP, auth: { locale: 'fr-FR' } });
    // A program may well ask for one of our languages.
    const asProgram = await reader(seller, {
      headers: { 'accept-language': 'fr-FR' },
      auth: { locale: 'fr-FR' },
    });

    const sender = await buyer.connect();
    sender.emit('send_message', { listingId, content: 'Plain words', detail });
    const sent = await sender.next('message_sent');
    server.skip(2 * SECOND_MS);
    await server.runJobs();

    expect((await asOldApp(sent)).map(oldText)).toEqual(Array(8).fill('Plain words'));
    expect([sent, ...(await asProgram(sent))]).toMatchObject(Array(9).fill({ detail }));
    expect(() => oldText(sent)).toThrow();

    const pushed = (name) =>
      device.received.at(-1).payload.changes.find(({ entity }) => entity === name).value;
    expect([pushed('message'), pushed('conversation').lastMessage].map(oldText)).toEqual([
      'Plain words',
      'Plain words',
    ]);
    expect([pushed('notification').message, oldPreview(pushed('notification'))]).toEqual([
      preview,
      preview,
    ]);
  },
);
