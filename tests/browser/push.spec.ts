import { expect } from '@playwright/test';
import { PUSH_PATHS } from '#domain/push/subscription.ts';
import { OUTBOX_SYNC_TAG } from '#domain/storage-keys.ts';
import { countStored, expectAccessible, readyForOffline, visit } from '../support/browser.ts';
import { signIn } from '../support/browser-accounts.ts';
import {
  badgeOf,
  serviceWorkerEvents,
  shownAlerts,
  standInForTheSystem,
  test,
} from '../support/browser-profile.ts';
import { expectTicks } from '../support/chat.ts';
import { startPushReceiver } from '../support/push-receiver.ts';
import { behaveAsSafari } from '../support/safari-push.ts';

test.use({ settings: { PUSH_ALLOW_LOOPBACK: 'on' } });

let receiver: Awaited<ReturnType<typeof startPushReceiver>>;
test.beforeEach(async () => {
  receiver = await startPushReceiver();
});
test.afterEach(() => receiver.close());

const bell = (page, name) => page.getByRole('button', { name, exact: true });

/** What the server holds for the session of this page. */
const knownEndpoint = (page) =>
  page.evaluate(async (path) => {
    const authorization = `Bearer ${JSON.parse(localStorage.authData).accessToken}`;
    const response = await fetch(`/api${path}`, { headers: { authorization } });
    return (await response.json()).data.subscription?.endpoint;
  }, PUSH_PATHS.subscription);

test('with the app closed a push is stored, shown once and opens offline; after logout, nothing', async ({
  server,
  account,
  profile,
}) => {
  const [seller, buyer] = [await account('karim'), await account('samira')];
  const { id: listingId } = await seller.postListing();
  await profile.grantPermissions(['notifications']);
  await profile.addInitScript(standInForTheSystem, receiver.subscription);
  const page = await profile.newPage();
  await signIn(page, server.url, seller);
  await visit(page, '/notifications');
  await expect(page.getByRole('main').getByText('Ad posted')).toBeVisible();
  await expect.poll(() => knownEndpoint(page)).toBe(receiver.subscription.endpoint);
  await expect.poll(() => badgeOf(page)).toBe(1);

  await page.goto('/robots.txt');
  const events = await serviceWorkerEvents(page, server.url);
  const [worker] = profile.serviceWorkers();
  await worker.evaluate(standInForTheSystem, receiver.subscription);
  async function pushOf(send) {
    const before = receiver.received.length;
    await send();
    await expect.poll(() => receiver.received.length).toBe(before + 1);
    return receiver.received[before].payload;
  }
  const say = (content) => pushOf(() => buyer.api('POST', '/messages', { listingId, content }));
  /** Handles a push to its end, which is the only way to know that it raised nothing. */
  const alertsRaisedBy = (payload) =>
    worker.evaluate(async (data) => {
      const [titles, work] = [[], []];
      registration.showNotification = (title, options) => {
        titles.push(title);
        return ServiceWorkerRegistration.prototype.showNotification.call(
          registration,
          title,
          options,
        );
      };
      const waitUntil = (promise) => work.push(promise);
      dispatchEvent(Object.assign(new PushEvent('push', { data }), { waitUntil }));
      await work[0];
      return titles;
    }, JSON.stringify(payload));
  const tap = () =>
    worker.evaluate(async () => {
      const [notification] = await registration.getNotifications();
      dispatchEvent(new NotificationEvent('notificationclick', { notification }));
    });

  await test.step('a conversation has one alert, that of its latest message', async () => {
    const first = await say('Salam');
    await events.push(first);
    await expect.poll(() => shownAlerts(page)).toEqual(['New message from samira: Salam']);
    const second = await say('Wach mazal?');
    await server.kill();
    await events.push(second);
    await expect.poll(() => shownAlerts(page)).toEqual(['New message from samira: Wach mazal?']);
    expect(await badgeOf(worker)).toBe(3);
  });

  const thread = page.locator('main ol');
  await test.step('a tap opens the thread, with the network gone again', async () => {
    await tap();
    await expect(page).toHaveURL(new RegExp(`/messages\\?listing=${listingId}`));
    await expect(thread.getByText('Wach mazal?')).toBeVisible();
    expect(await shownAlerts(page)).toEqual([]);
  });

  await test.step('background sync sends what was written offline, with no page open', async () => {
    await page.getByRole('textbox').fill('Iyeh, mazal');
    await page.getByRole('button', { name: 'Send', exact: true }).click();
    await expectTicks(page, 'Iyeh, mazal', 'Waiting');
    await expect.poll(() => countStored(page, 'drafts')).toBe(0);
    await page.goto('/icons/icon.svg');
    await server.start();
    await events.sync(OUTBOX_SYNC_TAG);
    const history = () => buyer.api('GET', `/messages/listing/${listingId}`);
    await expect
      .poll(async () => (await history()).map(({ content }) => content))
      .toEqual(['Salam', 'Wach mazal?', 'Iyeh, mazal']);
  });

  await test.step('the thread in view gets no alert, but another notification does', async () => {
    const message = await say('Chhal?');
    const other = await pushOf(() => seller.api('POST', '/notifications', { title: 'Other' }));
    await server.kill();
    await visit(page, `/messages?listing=${listingId}`);
    await expect(thread.getByText('Iyeh, mazal')).toBeVisible();
    expect(await alertsRaisedBy(message)).toEqual([]);
    await expect(thread.getByText('Chhal?')).toBeVisible();
    expect(await alertsRaisedBy(other)).toEqual(['Other']);
    expect(await alertsRaisedBy(other), 'a repeat').toEqual([]);
    await server.start();
    await page.reload();
  });

  await test.step('reading on another device clears the badge and the lock screen', async () => {
    await seller.api('PATCH', '/notifications/mark-all-read');
    await expect.poll(() => badgeOf(page)).toBe(0);
    await expect.poll(() => shownAlerts(page)).toEqual([]);
  });

  await test.step('a changed key, or pushsubscriptionchange, subscribes again', async () => {
    const current = await page.evaluate(() => localStorage.subscribedWith);
    await page.evaluate(() => localStorage.setItem('subscribedWith', '[4,1,2]'));
    await visit(page, '/notifications');
    await expect.poll(() => page.evaluate(() => localStorage.subscribedWith)).toBe(current);

    await page.goto('/robots.txt');
    const moved = { ...receiver.subscription, endpoint: `${receiver.subscription.endpoint}/new` };
    await worker.evaluate(standInForTheSystem, moved);
    await worker.evaluate(() => dispatchEvent(new ExtendableEvent('pushsubscriptionchange')));
    await expect.poll(() => knownEndpoint(page)).toBe(moved.endpoint);
  });

  await test.step('a push for someone who has logged out is neither stored nor shown', async () => {
    const late = await say('Secret');
    await page.setViewportSize({ width: 1280, height: 800 });
    await visit(page, '/notifications');
    await page.getByRole('button', { name: 'Account' }).click();
    await page.getByRole('button', { name: 'Log out' }).click();
    await expect(page).toHaveURL(/\/login/);
    expect(await alertsRaisedBy(late)).toEqual([]);
    expect(await countStored(page, 'message')).toBe(0);
  });
});

test('by Safari’s rules every push shows something, and a conversation keeps one alert', async ({
  server,
  account,
  profile,
}) => {
  const [seller, buyer] = [await account('karim'), await account('samira')];
  const { id: listingId } = await seller.postListing();
  await profile.grantPermissions(['notifications']);
  await profile.addInitScript(standInForTheSystem, receiver.subscription);
  const page = await profile.newPage();
  await signIn(page, server.url, seller);
  await visit(page, '/notifications');
  await expect.poll(() => knownEndpoint(page)).toBe(receiver.subscription.endpoint);
  await page.goto('/robots.txt');
  const [worker] = profile.serviceWorkers();
  await worker.evaluate(behaveAsSafari);

  async function say(content) {
    const before = receiver.received.length;
    await buyer.api('POST', '/messages', { listingId, content });
    await expect.poll(() => receiver.received.length).toBe(before + 1);
    return JSON.stringify(receiver.received[before].payload);
  }
  async function alertsAfter(json, form = {}) {
    const seen = await worker.evaluate((push) => pushAsSafari(...push), [json, form]);
    expect(seen.silentPushes).toBe(0);
    return seen.alerts;
  }
  const NEUTRAL = 'Open the app to see what is new (silent)';
  const forAnother = (json) => json.replaceAll(seller.user.id, buyer.user.id);

  const [first, second] = [await say('Salam'), await say('Wach mazal?')];
  expect(await alertsAfter(first)).toEqual(['Salam']);
  expect(await alertsAfter(second)).toEqual(['Wach mazal?']);
  expect(await alertsAfter(first), 'a late repeat').toEqual(['Wach mazal? (silent)']);
  expect(await alertsAfter(forAnother(second))).toEqual(['Wach mazal? (silent)', NEUTRAL]);
  expect(await alertsAfter('not JSON')).toEqual(['Wach mazal? (silent)', NEUTRAL]);

  const { subscription } = receiver;
  await seller.api('POST', PUSH_PATHS.subscribe, { subscription, declarative: true });
  const third = await say('Chhal?');
  const declarative = { declarative: true };
  expect(await alertsAfter(third, declarative)).toEqual([NEUTRAL, 'Chhal?']);
  expect(await countStored(page, 'message')).toBe(3);
  expect(await alertsAfter(forAnother(third), declarative)).toEqual([NEUTRAL, 'Chhal?', NEUTRAL]);

  const fourth = await say('Allo');
  await visit(page, `/messages?listing=${listingId}`);
  await expect(page.locator('main ol').getByText('Allo')).toBeVisible();
  expect((await alertsAfter(fourth)).at(-1), 'the thread in view').toBe('Allo (silent)');
});

test('a push endpoint that leads nowhere leaves the alerts to the page, and Settings says so', async ({
  server,
  account,
  profile,
}) => {
  const endpoint = 'https://permanently-removed.invalid/fcm/send/abc';
  await profile.grantPermissions(['notifications']);
  await profile.addInitScript(standInForTheSystem, { ...receiver.subscription, endpoint });
  const page = await profile.newPage();
  await signIn(page, server.url, await account('karim'));
  await visit(page, '/settings');
  await expect(page.getByRole('main').getByText(/only while the app is open/)).toBeVisible();
  await expect.poll(() => page.evaluate(() => localStorage.subscribedWith)).toBeUndefined();
});

test('a share that no service worker takes leads to the form, which says so', async ({
  account,
  openBrowser,
}) => {
  const page = await openBrowser({ as: await account('karim') });
  await visit(page, '/about');
  await page.evaluate(() => {
    const form = { action: '/share-target', method: 'POST', enctype: 'multipart/form-data' };
    document.body.appendChild(Object.assign(document.createElement('form'), form)).submit();
  });
  await expect(page.getByText('What you shared did not arrive.')).toBeVisible();
});

test('without push, badge or background sync: permission is asked after a message, and the page alerts', async ({
  server,
  account,
  profile,
}) => {
  const [seller, buyer] = [await account('karim'), await account('samira')];
  const { id: listingId } = await seller.postListing();
  await profile.addInitScript(() => {
    if (!isSecureContext) return; // about:blank
    delete ServiceWorkerRegistration.prototype.pushManager;
    delete ServiceWorkerRegistration.prototype.sync;
    delete Navigator.prototype.setAppBadge;
    delete Navigator.prototype.clearAppBadge;
    delete window.SyncManager;
    // The system's side of notifications, which a headless browser does not show.
    window.alerts = [];
    window.Notification = class {
      static permission = 'default';
      static requestPermission = async () => (Notification.permission = 'granted');
      constructor(title) {
        alerts.push(Object.assign(this, { title, closed: false }));
      }
      close = () => (this.closed = true);
    };
  });
  const page = await profile.newPage();
  await page.clock.install();
  await signIn(page, server.url, buyer);
  await visit(page, `/messages?listing=${listingId}`);
  await readyForOffline(page);
  const turnOn = page.getByRole('button', { name: 'Turn on notifications' });
  await page.getByRole('textbox').fill('Salam');
  await expect(turnOn).toBeHidden();
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(turnOn).toBeVisible();
  expect(await page.evaluate(() => Notification.permission)).toBe('default');
  await expectAccessible(page);
  await turnOn.click();

  await page.evaluate(() => history.pushState(null, '', '/settings'));
  await expect(page.getByRole('switch', { name: /Push notifications/ })).toBeChecked();
  for (const limit of [/only while the app is open/, /next time the app is open/, /app’s icon/]) {
    await expect(page.getByRole('main').getByText(limit)).toBeVisible();
  }

  await expect.poll(() => seller.api('GET', '/messages/conversations')).toHaveLength(1);
  await seller.api('POST', '/messages', { listingId, content: 'Marhba' });
  const shown = () => page.evaluate(() => alerts.map(({ title, closed }) => [title, closed]));
  await expect
    .poll(async () => (await shown()).map(([title]) => title))
    .toEqual(['New message from karim']);
  await page.clock.fastForward(10_000);
  expect(await shown()).toEqual([['New message from karim', true]]);
  await page.evaluate(() => alerts[0].onclick());
  await expect(page).toHaveURL(new RegExp(`/messages\\?listing=${listingId}`));
});

test('the bell shows the latest ten, and reading and clearing offline spare a newer one', async ({
  account,
  openBrowser,
}) => {
  const person = await account('karim');
  const write = (title) => person.api('POST', '/notifications', { title });
  for (let number = 1; number <= 12; number++) await write(`Note ${number}.`);
  const page = await openBrowser({ as: person });
  await visit(page, '/notifications');

  await bell(page, 'Notifications, 12 unread').click();
  const recent = page.locator(':popover-open').getByRole('listitem');
  await expect(recent).toHaveCount(10);
  await expect(recent.first()).toContainText('Note 12.');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await page.context().setOffline(true);
  const main = page.getByRole('main');
  await main.getByRole('button', { name: 'Mark as read: Note 12.' }).click();
  await main.getByRole('button', { name: 'Delete: Note 11.' }).click();
  await expect(main.getByText('10 unread')).toBeVisible();
  await expect(main.getByRole('listitem')).toHaveCount(11);
  await expectAccessible(page);
  await main.getByRole('button', { name: 'Mark all as read' }).click();
  await expect(bell(page, 'Notifications')).toBeVisible();
  await main.getByRole('button', { name: 'Clear all' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Clear all' }).click();
  await expect(main.getByText('Nothing new')).toBeVisible();

  const newer = await write('Newer');
  await page.context().setOffline(false);
  await expect.poll(() => person.api('GET', '/notifications')).toEqual([newer]);
  await expect(main.getByRole('listitem')).toHaveText([/Newer/]);
});
