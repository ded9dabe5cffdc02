import { z } from 'zod';
import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { messageForApi } from '#domain/messages/attachment-in-detail.ts';
import { type Message, newMessageSchema, threadRefSchema } from '#domain/messages/message.ts';
import type { SocketFailure, ThreadRef } from '#domain/sync/socket-events.ts';
import { idSchema } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { type MessagesSocket, userRoom } from '#server/platform/sockets/channels.ts';
import { socketFailure } from '#server/platform/sockets/socket-failure.ts';
import { checkRecipient } from './check-recipient.ts';
import { pageOfThread } from './message-rows.ts';
import { sendMessage } from './send-message.ts';
import { markRead } from './thread-marks.ts';
import { ownThread, peerOf, threadMeant } from './threads.ts';

const SIGNALS: RateLimit = { name: 'socket-signals', calls: 300, seconds: 60 };
const MAX_QUEUED_EVENTS = 500;

const joinSchema = threadRefSchema.extend({ upTo: z.number().int().min(0).optional() });
const typingSchema = z.object({ conversationId: idSchema });

/** A text field of a payload that may be anything, to name in its error. */
function echoed(payload: unknown, name: string): string | undefined {
  return z.object({ [name]: idSchema }).safeParse(payload).data?.[name];
}

export function handleMessageEvents(socket: MessagesSocket, context: Context): void {
  const userId = socket.data.caller.id;
  /** The thread that this socket has open, and whose messages are read as they arrive. */
  let open: ThreadRef | undefined;
  let lastInLine = Promise.resolve();
  let queued = 0;
  const answered = (message: Message) =>
    socket.data.isApp ? message : (messageForApi(message) as Message);

  // One at a time, so that messages sent without waiting for an answer keep their order.
  function inTurn(work: () => Promise<void>, fail: (failure: SocketFailure) => void = () => {}) {
    const report = (error: unknown) => fail(socketFailure(context, error, socket.data.locale));
    if (queued >= MAX_QUEUED_EVENTS) return report(new Refusal(429, 'rate_limited'));
    queued++;
    lastInLine = lastInLine
      // What is still in line when the server stops was never answered, so its client sends it again.
      .then(() => context.channels && work())
      .catch(report)
      .finally(() => queued--);
  }

  const read = (id: string, upTo?: number) =>
    transact(context, (write) => markRead(write, userId, id, upTo));

  function isOpen({ listingId, conversationId }: ThreadRef) {
    return (
      listingId === open?.listingId && (open.conversationId ?? conversationId) === conversationId
    );
  }

  async function send(payload: unknown) {
    const sent = await sendMessage(context, userId, newMessageSchema.parse(payload), socket);
    if (sent.repeated) socket.emit('message_sent', answered(sent.message));
  }

  async function join(payload: unknown) {
    await context.limiter.take(SIGNALS, userId);
    const { upTo, ...ref } = joinSchema.parse(payload);
    const { thread } = await threadMeant(context.db, userId, ref);
    open = upTo === undefined ? { ...ref, conversationId: thread?.id } : undefined;
    if (thread) await read(thread.id, upTo);
    const page =
      thread && (await pageOfThread(context.db, thread.id, { limit: MESSAGES_PER_PAGE }));
    socket.emit('conversation_messages', {
      listingId: ref.listingId,
      conversationId: thread?.id ?? null,
      messages: page?.data.map(answered) ?? [],
    });
  }

  async function leave(payload: unknown) {
    const { listingId, conversationId = open?.conversationId } = threadRefSchema.parse(payload);
    if (isOpen({ listingId, conversationId })) open = undefined;
  }

  async function relayTyping(payload: unknown) {
    await context.limiter.take(SIGNALS, userId);
    const thread = await ownThread(context.db, userId, typingSchema.parse(payload).conversationId);
    const peerId = peerOf(thread, userId);
    await checkRecipient(context.db, userId, peerId);
    socket.nsp.to(userRoom(peerId)).emit('typing', { conversationId: thread.id });
  }

  const threadError = (payload: unknown) => (failure: SocketFailure) =>
    socket.emit('conversation_error', { ...failure, listingId: echoed(payload, 'listingId') });

  socket.on('send_message', (payload) =>
    inTurn(
      () => send(payload),
      (failure) =>
        socket.emit('message_error', { ...failure, clientId: echoed(payload, 'clientId') }),
    ),
  );
  socket.on('join_conversation', (payload) => inTurn(() => join(payload), threadError(payload)));
  socket.on('leave_conversation', (payload) => inTurn(() => leave(payload), threadError(payload)));
  // Typing is a hint: one that is refused is simply not shown.
  socket.on('typing', (payload) => inTurn(() => relayTyping(payload)));

  socket.onAnyOutgoing((event: string, message: Message) => {
    if (event !== 'new_message' || !isOpen(message)) return;
    // Joined before the thread existed, the socket has the first one that appears.
    open = { listingId: message.listingId, conversationId: message.conversationId };
    if (message.senderId !== userId) inTurn(() => read(message.conversationId, message.seq));
  });
}
