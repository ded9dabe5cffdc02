import { expect, test } from 'vitest';
import { conversationOf, listOf, messageOf, notificationOf, userOf } from './normalise.ts';

test.each([
  { id: 'm', listingId: 'l', senderId: 's' },
  { _id: 'm', listingId: { _id: 'l' }, senderId: { _id: 's', name: 'Amal' } },
  { _id: 'm', listingId: { id: 'l' }, senderId: { id: 's', username: 'amal', avatar: null } },
])('a message’s ids may be plain or objects, under id or _id: %j', (raw) => {
  expect(messageOf(raw)).toMatchObject({ id: 'm', listingId: 'l', senderId: 's', detail: null });
});

test('conversations and notifications may be named by _id', () => {
  const named = { id: 'x', listingId: 'l' };
  expect(conversationOf({ _id: 'x', listing: { _id: 'l' } })).toMatchObject(named);
  expect(notificationOf({ _id: 'x', listingId: { _id: 'l' } })).toMatchObject(named);
});

test.each([[[1]], [{ data: [1] }], [{ notifications: [1] }], [{ data: { notifications: [1] } }]])(
  'a list may be bare or wrapped: %j',
  (raw) => expect(listOf(raw)).toEqual([1]),
);

test('a user without a role keeps the known one, or is a plain user', () => {
  expect([userOf({ id: 'u' }).role, userOf({ id: 'u' }, 'admin').role]).toEqual(['user', 'admin']);
});
