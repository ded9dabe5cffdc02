import { expect, test } from 'vitest';
import { lookOf } from '#domain/notifications/notification-types.ts';
import { notificationPath } from '#domain/notifications/word-notification.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests({ MODERATION: 'all' });

const listOf = async (person) => (await person.get('/notifications')).data;
const write = async (person, title) => (await person.post('/notifications', { title })).data;

test('all nine types come from real changes, with their icons, severities and links', async () => {
  const [seller, buyer] = [await server.person(), await server.person({ username: 'samira' })];
  const moderator = await server.person({ role: 'moderator' });
  const socket = await seller.connect('/notifications');
  const { id } = await seller.postAd({ title: 'Oak shelf' });
  const move = (person, status, reason?) =>
    person.post(`/listings/${id}/status`, { status, reason });

  await move(moderator, 'approved');
  await moderator.patch(`/listings/${id}`, { verified: true });
  await buyer.post('/messages', { listingId: id, content: 'Salam' });
  await move(seller, 'sold');
  await move(seller, 'approved');
  await move(moderator, 'rejected', 'scam');
  await seller.patch(`/listings/${id}`, { price: 350 });
  await move(moderator, 'approved');
  await move(seller, 'deactivated');
  await seller.delete(`/listings/${id}`);

  const heard = () => socket.heard('notification_created');
  await expect
    .poll(() => heard().map(({ type }) => [type, lookOf(type).icon, lookOf(type).severity]))
    .toEqual([
      ['listing_created', 'check', 'success'],
      ['listing_approved', 'check', 'success'],
      ['listing_verified', 'verified', 'success'],
      ['new_message', 'envelope', 'info'],
      ['listing_sold', 'verified', 'success'],
      ['listing_activated', 'check', 'success'],
      ['listing_rejected', 'cross', 'danger'],
      ['listing_approved', 'check', 'success'],
      ['listing_deactivated', 'cross', 'danger'],
      ['listing_deleted', 'trash', 'danger'],
    ]);
  const [created, , , message, , , rejected] = heard();
  expect(message).toMatchObject({ title: 'New message from samira', message: 'Salam' });
  expect(rejected.message).toBe('Edit “Oak shelf” to send it again. It looks like a scam.');
  expect(notificationPath(message)).toContain(`/messages?listing=${id}`);
  expect(notificationPath(created)).toBe(`/listings/${id}`);
  expect(notificationPath({ ...created, listingId: null })).toBe('/dashboard');
});

test('reading and deleting, one or all, reach the list, the socket and the stats', async () => {
  const person = await server.person();
  const socket = await person.connect('/notifications');
  const stats = () => socket.heard('notification_stats_update').at(-1);
  const ids = (event) => socket.heard(event).map(({ id }) => id);
  const first = await write(person, 'One');
  const second = await write(person, 'Two');
  await write(person, 'Three');
  await expect.poll(stats).toEqual({ total: 3, unread: 3 });

  await person.patch(`/notifications/${first.id}/read`);
  await expect.poll(stats).toEqual({ total: 3, unread: 2 });
  expect(socket.heard('notification_update')).toEqual([{ ...first, read: true }]);

  await person.delete(`/notifications/${second.id}`);
  await expect.poll(stats).toEqual({ total: 2, unread: 1 });
  expect(ids('notification_deleted')).toEqual([second.id]);

  await person.patch('/notifications/mark-all-read');
  await expect.poll(stats).toEqual({ total: 2, unread: 0 });
  await person.delete('/notifications/clear-all');
  await expect.poll(stats).toEqual({ total: 0, unread: 0 });
  expect(await listOf(person)).toEqual([]);
});

test('clearing the notifications that were seen spares a newer one', async () => {
  const person = await server.person();
  const seen = await write(person, 'Seen');
  const newer = await write(person, 'Newer');
  await person.patch('/notifications/mark-all-read', { ids: [seen.id] });
  await person.delete('/notifications/clear-all', { ids: [seen.id] });
  expect(await listOf(person)).toEqual([newer]);
});

test('nobody reads, deletes or writes another’s notifications, except that an admin may write', async () => {
  const [owner, other] = [await server.person(), await server.person()];
  const own = await write(owner, 'Mine');
  const toOwner = { title: 'Hello', userId: owner.id };
  expect((await other.patch(`/notifications/${own.id}/read`)).status).toBe(404);
  expect((await other.delete(`/notifications/${own.id}`)).status).toBe(404);
  expect((await other.post('/notifications', toOwner)).status).toBe(403);
  expect((await server.guest.get('/notifications')).status).toBe(401);
  await other.delete('/notifications/clear-all', { ids: [own.id] });
  expect(await listOf(owner)).toEqual([own]);

  await (await server.person({ role: 'admin' })).post('/notifications', toOwner);
  expect(await listOf(owner)).toHaveLength(2);
});
