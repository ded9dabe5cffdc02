import { expect, type Page } from '@playwright/test';
import { expectAccessible, visit } from '../support/browser.ts';
import type { Account } from '../support/browser-accounts.ts';
import { BLOCK, test } from '../support/browser-profile.ts';
import { texts, write } from '../support/chat.ts';

const SAYS = {
  notificationsBlocked: /blocks notifications from this site/,
  noNotifications: /cannot show notifications/,
  noPush: /only while the app is open/,
  noBadge: /unread count on the app’s icon/,
  noBackgroundSync: /next time the app is open/,
  notPersistent: /may clear what is kept here/,
  noLocalStorage: /cannot remember your login/,
  notOffline: /need a network to open it/,
  noDatabase: /won’t let this site store data/,
};

/** Stays in the loaded app, which may have nowhere to keep its login. */
const goTo = (page: Page, path: string) =>
  page.evaluate((path) => history.pushState(null, '', path), path);

async function logIn(page: Page, { email, password }: Account) {
  await visit(page, '/login');
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/browse');
}

async function expectSettingsToSay(page: Page, ...limits: (keyof typeof SAYS)[]) {
  await goTo(page, '/settings');
  for (const limit of limits) await expect(page.getByRole('main')).toContainText(SAYS[limit]);
}

async function expectChatToWork(page: Page, account) {
  const [seller, buyer] = await Promise.all([account('karim'), account('salma')]);
  const { id: listingId } = await seller.postListing();
  await logIn(page, buyer);
  await goTo(page, `/messages?listing=${listingId}`);
  await write(page, 'Salam');
  await expect.poll(() => seller.api('GET', '/messages/conversations')).toHaveLength(1);
  await seller.api('POST', '/messages', { listingId, content: 'Marhba' });
  await expect(texts(page)).toHaveText(['Salam', 'Marhba']);
}

async function expectBrowsingAloneToWork(page: Page, account) {
  const [seller, buyer] = await Promise.all([account('karim'), account('salma')]);
  await seller.postListing({ title: 'Lampe en cuivre' });
  await logIn(page, buyer);
  await page.locator('search input:visible').fill('lamp');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/browse?q=lamp');
  await page.getByRole('link', { name: /Lampe en cuivre/ }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lampe en cuivre');
  await page
    .getByRole('button', { name: /^Favourite:/ })
    .first()
    .click();
  await expect(page.getByRole('alert')).toContainText(SAYS.noDatabase);

  for (const path of [
    '/messages',
    '/sell',
    '/dashboard',
    '/favourites',
    '/notifications',
    '/profile',
  ]) {
    await goTo(page, '/about');
    await expect(page.getByRole('main')).not.toContainText(SAYS.noDatabase);
    await goTo(page, path);
    await expect.soft(page.getByRole('main'), path).toContainText(SAYS.noDatabase);
  }
  await expectAccessible(page);
  await expectSettingsToSay(page, 'noDatabase');
}

async function expectLogOutToWork(page: Page) {
  const told = page
    .context()
    .waitForEvent('response', (answer) => answer.url().endsWith('/logout'));
  await page.getByRole('main').getByRole('button', { name: 'Log out', exact: true }).click();
  await expect(page).toHaveURL('/login');
  expect((await told).ok(), 'the server ends the session too').toBe(true);
}

test.describe(() => {
  test.use({ siteSettings: { notifications: BLOCK, background_sync: BLOCK } });

  test('with notifications, background sync, the badge and persistence refused, chat works', async ({
    profile,
    account,
  }) => {
    await profile.addInitScript(() => {
      const refuse = () => Promise.reject(new DOMException('Refused', 'NotAllowedError'));
      Object.assign(navigator, { setAppBadge: refuse, clearAppBadge: refuse });
      if (isSecureContext) navigator.storage.persist = refuse;
    });
    const page = await profile.newPage();
    await expectChatToWork(page, account);
    await expectSettingsToSay(
      page,
      'notificationsBlocked',
      'noBackgroundSync',
      'noBadge',
      'notPersistent',
    );
    await expect(page.getByRole('main')).not.toContainText(SAYS.noLocalStorage);
  });
});

test('with notifications allowed but the push service refusing, chat works', async ({
  profile,
  account,
}) => {
  await profile.grantPermissions(['notifications', 'background-sync']);
  await profile.addInitScript(() => {
    if (!isSecureContext) return; // about:blank
    PushManager.prototype.subscribe = () =>
      Promise.reject(new DOMException('Refused', 'AbortError'));
  });
  const page = await profile.newPage();
  await expectChatToWork(page, account);
  await expectSettingsToSay(page, 'noPush');
  await expect(page.getByRole('main')).not.toContainText(SAYS.noBackgroundSync);
});

test('with no web storage, storage manager, notifications or service worker, chat works', async ({
  openBrowser,
  account,
}) => {
  const page = await openBrowser();
  await page.addInitScript(() => {
    for (const name of [
      'localStorage',
      'sessionStorage',
      'Notification',
      'PushManager',
      'SyncManager',
      'caches',
    ]) {
      delete window[name];
    }
    for (const name of ['storage', 'serviceWorker', 'locks', 'setAppBadge', 'clearAppBadge']) {
      delete Navigator.prototype[name];
    }
  });
  await expectChatToWork(page, account);
  await expectSettingsToSay(
    page,
    'noLocalStorage',
    'notPersistent',
    'noNotifications',
    'notOffline',
    'noBackgroundSync',
    'noBadge',
  );
});

test.describe(() => {
  test.use({ siteSettings: { cookies: BLOCK } });

  test('with all site data refused, ads are found and read, and the other pages say why not', async ({
    profile,
    account,
  }) => {
    const page = await profile.newPage();
    await expectBrowsingAloneToWork(page, account);
    await expectSettingsToSay(page, 'noLocalStorage', 'notOffline');
    await expectLogOutToWork(page);
  });
});

test('with no IndexedDB, ads are found and read, and the other pages say why not', async ({
  openBrowser,
  account,
}) => {
  const page = await openBrowser();
  const remove = 'Object.defineProperty(globalThis, "indexedDB", { value: undefined });';
  await page.addInitScript(remove);
  await page.context().route('**/assets/sync-worker-*.js', async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/javascript', body: remove + script });
  });
  await expectBrowsingAloneToWork(page, account);
  await expectLogOutToWork(page);
});
