import type { FastifyRequest } from 'fastify';
import { conversationForApi, messageForApi } from '#domain/messages/attachment-in-detail.ts';
import type { Conversation } from '#domain/messages/conversation.ts';
import type { Message } from '#domain/messages/message.ts';
import { isAppRequest } from '#server/platform/http/from-app.ts';

/** Gives messages and conversations the form in which this caller expects an attachment. */
export function answeredTo({ headers }: FastifyRequest) {
  const isApp = isAppRequest(headers);
  return {
    message: (message: Message) => (isApp ? message : messageForApi(message)),
    conversation: (conversation: Conversation) =>
      isApp ? conversation : conversationForApi(conversation),
  };
}
