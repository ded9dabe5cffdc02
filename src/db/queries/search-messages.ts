import type { Message } from '#domain/messages/message.ts';
import { fold } from '#domain/text/fold.ts';
import { type Replica, readAs } from '../transactions.ts';
import { type InboxItem, inbox } from './inbox.ts';
import { messagesOf } from './thread.ts';

export interface MessageHit {
  conversation: InboxItem;
  /** Absent when it is the ad's title or the person's name that matches. */
  message?: Message;
}

/**
 * Hits among what the device holds, a batch at a time: names and titles, then messages from the
 * latest conversation back. Each batch is its own transaction, so that a search never holds up a send.
 */
export async function* searchMessages(
  replica: Replica,
  query: string,
  textOf: (message: Message) => string,
): AsyncGenerator<MessageHit[]> {
  const terms = fold(query).split(/\s+/).filter(Boolean);
  const matches = (text: string) => {
    const folded = fold(text);
    return terms.every((term) => folded.includes(term));
  };
  const conversations = (await inbox(replica)) ?? [];
  yield conversations
    .filter(({ listing, peer }) => matches(`${listing.title} ${peer.username} ${peer.name ?? ''}`))
    .map((conversation) => ({ conversation }));

  for (const conversation of conversations) {
    const messages = await readAs(replica, () => messagesOf(replica, conversation.id).toArray());
    yield (messages ?? [])
      .filter((message) => matches(textOf(message)))
      .reverse()
      .map((message) => ({ conversation, message }));
  }
}
