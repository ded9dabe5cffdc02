import { expect } from '@playwright/test';
import { DESKTOP, expectAccessible, test, visit } from '../support/browser.ts';

test('a visitor moves about, changes language and theme, and meets the error pages', async ({
  openBrowser,
}) => {
  const page = await openBrowser({ locale: 'fr-BE', serviceWorkers: 'allow' });
  const html = page.locator('html');

  await test.step("the browser's language is used", async () => {
    await visit(page, '/terms');
    await expect(page).toHaveTitle('Conditions d’utilisation · Joutia');
    await expectAccessible(page);
  });

  await test.step('a new page opens at its top with the focus, and Back returns to the place', async () => {
    const link = page.getByRole('contentinfo').getByRole('link', { name: 'Confidentialité' });
    await link.scrollIntoViewIfNeeded();
    const left = await page.evaluate(() => scrollY);
    expect(left).toBeGreaterThan(500);
    await link.click();
    await expect(page).toHaveTitle('Confidentialité · Joutia');
    await expect(page.getByRole('main')).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await page.goBack();
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThanOrEqual(left);
  });

  await test.step('the language choice is kept in a lax cookie for 365 days', async () => {
    await page.getByRole('button', { name: 'Langue' }).click();
    await page.getByRole('link', { name: 'العربية' }).click();
    await expect(html).toHaveAttribute('dir', 'rtl');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('شروط الاستخدام');
    const cookies = await page.context().cookies();
    const cookie = cookies.find(({ name }) => name === 'joutia-locale');
    expect(cookie).toMatchObject({ value: 'ar-MA', sameSite: 'Lax' });
    expect(Math.round((Number(cookie?.expires) - Date.now() / 1000) / 86_400)).toBe(365);
  });

  await test.step('the chosen theme wins over the system’s', async () => {
    await page.context().addCookies([{ name: 'joutia-theme', value: 'dark', url: page.url() }]);
    await visit(page, '/help');
    await expect(html).toHaveAttribute('lang', 'ar-MA');
    await expect(html).toHaveCSS('background-color', 'rgb(23, 20, 18)');
    await expectAccessible(page);
  });

  await test.step('an unmatched route says which page was not found', async () => {
    await visit(page, '/no/such/page?lang=en');
    await expect(page).toHaveTitle('Page Not Found · Joutia');
    await expect(page.getByText('Page not found: /no/such/page')).toBeVisible();
  });
});

test('a page chunk that fails reloads once, then shows the 500 page', async ({ openBrowser }) => {
  const page = await openBrowser();
  await page.clock.setFixedTime(Date.now());
  await visit(page, '/terms');
  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  await page.route('**/assets/privacy-page-*', (route) => route.abort());
  await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy' }).click();
  await expect(page).toHaveTitle('Internal Server Error · Joutia');
  expect(loads).toBe(1);
});

test('a page chunk that fails because the visitor is leaving does not reload', async ({
  openBrowser,
}) => {
  const page = await openBrowser();
  let leave: () => void;
  const left = new Promise<void>((resolve) => (leave = resolve));
  await page.route('**/assets/privacy-page-*', (route) => left.then(() => route.abort()));
  await visit(page, '/terms');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Privacy' }).click();
  await page.locator('[data-layout] > [class*=progress]').waitFor({ state: 'attached' });
  await page.evaluate(() => dispatchEvent(new Event('beforeunload')));
  await Promise.all([
    page.waitForEvent('console', (line) => /privacy-page/.test(line.text())),
    leave(),
  ]);
  expect(await page.evaluate(() => Object.keys(sessionStorage).join())).not.toContain('reload');
});

test('the guards send guests to log in and back, and keep /admin for staff', async ({
  openBrowser,
  account,
  server,
}) => {
  const amina = await account('amina');
  const page = await openBrowser({ viewport: DESKTOP });

  await test.step('a guest who opens a deep link is sent to /login', async () => {
    await visit(page, '/messages?listing=abc');
    await expect(page).toHaveURL('/login?next=%2Fmessages%3Flisting%3Dabc');
  });

  await test.step('500 ms after logging in, they are back at that link', async () => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    const tokens = await server.api<object>('POST', '/auth/login', amina);
    await page.evaluate((data) => {
      const stored = { ...data, lastRefreshTime: Date.now(), generation: 0, remember: true };
      localStorage.setItem('authData', JSON.stringify(stored));
      dispatchEvent(new Event('focus'));
    }, tokens);
    await page.clock.runFor(499);
    await expect(page).toHaveURL(/\/login/);
    await page.clock.runFor(1);
    await expect(page).toHaveURL('/messages?listing=abc');
    await page.clock.resume();
  });

  await test.step('the login page is for guests only', async () => {
    await visit(page, '/signup');
    await expect(page).toHaveURL('/browse');
  });

  await test.step('/admin shows an ordinary user a 403 page', async () => {
    await visit(page, '/admin');
    await expect(page.getByRole('heading', { name: 'Access denied' })).toBeVisible();
  });
});
