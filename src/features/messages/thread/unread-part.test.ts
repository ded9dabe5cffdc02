import { expect, test } from 'vitest';
import { unreadPart } from './unread-part.ts';

/** One letter a message, from `first` on: 'm' is mine and 't' theirs. */
const shown = (senders: string, first = 1) =>
  [...senders].map((senderId, at) => ({ senderId, seq: first + at }));

test.each([
  ['after my own messages', shown('tmmt'), { readSeq: 1, lastSeq: 4, unreadCount: 1 }, 4],
  ['when mine fill the window', shown('mmt', 30), { readSeq: 0, lastSeq: 32, unreadCount: 1 }, 32],
  ['with later ones not shown', shown('ttt'), { readSeq: 1, lastSeq: 90, unreadCount: 89 }, 2],
  ['not before its start shows', shown('ttt', 88), { readSeq: 1, lastSeq: 90, unreadCount: 89 }],
  ['not for what came since', shown('tt', 9), { readSeq: 7, lastSeq: 9, unreadCount: 2 }],
  ['not when all is read', shown('tm'), { readSeq: 1, lastSeq: 2, unreadCount: 0 }],
])('the unread line stands %s', (_case, messages, marks, seq = undefined) => {
  expect(unreadPart({ userId: 'm', ...marks }, messages)?.seq).toBe(seq);
});
