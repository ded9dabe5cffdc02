import { expect } from '@playwright/test';
import { test, visit } from '../support/browser.ts';

async function logIn(page, { email, password }) {
  await page.locator('[name=email]').fill(email);
  await page.locator('[name=password]').fill(password);
  await page.locator('main [type=submit]').click();
}

test('a chosen language follows the account, and a detected one replaces nothing', async ({
  account,
  openBrowser,
}) => {
  const amal = await account('amal');
  const stored = () => amal.api('GET', '/users/profile');
  async function logInFrom(locale, path = '/login') {
    const page = await openBrowser({ locale });
    await visit(page, path);
    await logIn(page, amal);
    await page.waitForURL('/browse');
    return page.locator('html');
  }

  await expect(await logInFrom('fr-FR')).toHaveAttribute('lang', 'fr-FR');
  expect(await stored()).toMatchObject({ locale: 'en-US', localeChosen: false });
  await logInFrom('en-US', '/login?lang=ar');
  await expect.poll(stored).toMatchObject({ locale: 'ar-MA', localeChosen: true });
  await expect(await logInFrom('en-US')).toHaveAttribute('lang', 'ar-MA');
  expect(await stored()).toMatchObject({ locale: 'ar-MA' });
});

test('someone who is suspended meanwhile finds it said on the login page, and can read why', async ({
  account,
  openBrowser,
}) => {
  const [amal, moderator] = [await account('amal'), await account('moderator', 'moderator')];
  const page = await openBrowser({ as: amal });
  await visit(page, '/dashboard');
  const suspension = { suspended: true, reason: 'Asked for deposits' };
  await moderator.api('PATCH', `/admin/users/${amal.user.id}`, suspension);
  await expect(page.getByRole('main')).toContainText('Your account has been suspended');
  await logIn(page, amal);
  await expect(page.getByRole('main')).toContainText(suspension.reason);
});

test.describe('with rate limits', () => {
  test.use({ settings: { RATE_LIMITS: 'on' } });

  test('a dead reset link and a limited login say so at once', async ({
    account,
    openBrowser,
    server,
  }) => {
    const amal = await account('amal');
    const page = await openBrowser();
    await visit(page, '/reset-password?token=used-already');
    await expect(page.locator('main a[href="/forgot-password"]')).toBeVisible();

    await visit(page, '/login');
    const guess = () => server.api('POST', '/auth/login', { email: amal.email, password: 'wrong' });
    await Promise.allSettled(Array.from({ length: 11 }, guess));
    await logIn(page, amal);
    await expect(page.getByText('We’ll try again in a moment')).toBeVisible();
  });
});
