import type { Change } from '../sync/changes.ts';
import type { Attachment } from './attachment.ts';
import type { Conversation } from './conversation.ts';
import type { Message, MessageDetail } from './message.ts';

// An installed older app throws on a kind of `detail` that it does not know, and shows `content`
// when there is none. So the app receives, and stores, the newer kinds as `attachment`. Any other
// client finds them in `detail` as well, where it sent them.

const ATTACHMENT_KINDS: Record<Attachment['kind'], true> = {
  voice: true,
  place: true,
  meeting: true,
  meeting_answer: true,
};

export function isAttachment<Detail extends { kind: string }>(
  detail: Detail,
): detail is Extract<Detail, { kind: Attachment['kind'] }> {
  return detail.kind in ATTACHMENT_KINDS;
}

export type DetailFields = Pick<Message, 'detail' | 'attachment'>;

export function detailFields(detail: MessageDetail | Attachment | null): DetailFields {
  return detail && isAttachment(detail) ? { detail: null, attachment: detail } : { detail };
}

export function messageForApi<Fields extends DetailFields>(message: Fields) {
  return message.attachment ? { ...message, detail: message.attachment } : message;
}

export function conversationForApi(conversation: Conversation) {
  const { lastMessage } = conversation;
  return lastMessage.attachment
    ? { ...conversation, lastMessage: messageForApi(lastMessage) }
    : conversation;
}

/** Gives the same object unless the change holds an attachment. */
export function changeForApi(change: Change): Change {
  const value =
    (change.entity === 'message' && change.value && messageForApi(change.value)) ||
    (change.entity === 'conversation' && change.value && conversationForApi(change.value));
  return !value || value === change.value ? change : ({ ...change, value } as Change);
}
