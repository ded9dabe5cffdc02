import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import type { User } from '#domain/users/user.ts';
import { DESKTOP, expectAccessible, test, visit } from '../support/browser.ts';
import { mailedLinks } from '../support/mail-folder.ts';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const press = (page: Page, name: string) =>
  page.getByRole('main').getByRole('button', { name, exact: true }).click();
const storedSession = (page: Page) => page.evaluate(() => localStorage.getItem('authData'));

async function logIn(page: Page, { email, password }: { email: string; password: string }) {
  await field(page, 'Email or phone number').fill(email);
  await field(page, 'Password').fill(password);
  await press(page, 'Log in');
}

async function followMailedLink(page: Page, dataDir: string, email: string, path: string) {
  const links = () => mailedLinks(dataDir, email, path);
  await expect.poll(links).toHaveLength(1);
  await visit(page, String((await links())[0]));
}

test('someone signs up, logs out, forgets their password and comes back, in two tabs', async ({
  openBrowser,
  server,
}) => {
  const email = 'amina@example.test';
  const page = await openBrowser();
  const otherTab = await page.context().newPage();

  await test.step('errors stand beside their fields, and nothing typed is lost', async () => {
    await visit(otherTab, '/login');
    await visit(page, '/profile');
    await page.getByRole('link', { name: 'Create an account' }).click();
    await page.getByRole('tab', { name: 'With an email' }).click();
    await field(page, 'Username').fill('am');
    await field(page, 'Email').fill(email);
    await field(page, 'Phone').fill('0612');
    await field(page, 'Password').fill('first password');
    await press(page, 'Create account');
    await expect(field(page, 'Username')).toBeFocused();
    await expect(field(page, 'Username')).toHaveAccessibleDescription(/at least 3 characters/);
    await expectAccessible(page);
    await field(page, 'Username').fill('amina');
    await press(page, 'Create account');
    await expect(field(page, 'Phone')).toHaveAccessibleDescription(/whole phone number/);
    await field(page, 'Phone').fill('06 12 34 56 78');
  });

  await test.step('registration returns to the deep link, and reaches the other tab', async () => {
    await press(page, 'Create account');
    await expect(page.getByText('Account created successfully')).toBeVisible();
    await expect(page).toHaveURL('/profile');
    await expect(otherTab).toHaveURL('/browse');
    expect(await storedSession(page)).toContain(email);
  });

  await test.step('the mailed link confirms the address', async () => {
    await followMailedLink(page, server.dataDir, email, '/confirm-email');
    await expect(page.getByRole('heading', { name: 'Address confirmed' })).toBeVisible();
  });

  await test.step('logout sends both tabs to /login', async () => {
    await visit(page, '/settings');
    await press(page, 'Log out');
    await expect(page.getByText('Logged out successfully')).toBeVisible();
    await expect(page).toHaveURL('/login');
    await expect(otherTab).toHaveURL('/login');
  });

  await test.step('the link in the mail file sets a new password', async () => {
    await logIn(page, { email, password: 'a wrong guess' });
    await expect(page.getByRole('main').getByRole('alert')).toContainText('password is wrong');
    await page.getByRole('link', { name: 'Forgot password?' }).click();
    await expect(page).toHaveTitle(/Forgot your password/);
    await field(page, 'Email').fill(email);
    await press(page, 'Send the link');
    await expect(page.getByRole('heading', { name: 'Check your email' })).toBeVisible();
    await followMailedLink(page, server.dataDir, email, '/reset-password');
    await field(page, 'New password').fill('second password');
    await press(page, 'Save password');
    await page.getByRole('main').getByRole('link', { name: 'Log in' }).click();
  });

  await test.step('without remember-me the session reaches open tabs and ends with the last', async () => {
    await expect(field(page, 'Remember me')).toBeChecked();
    await field(page, 'Remember me').uncheck();
    await logIn(page, { email, password: 'second password' });
    await expect(page.getByText('Logged in successfully')).toBeVisible();
    await expect(page).toHaveURL('/browse');
    await expect(otherTab).toHaveURL('/browse');
    expect(await storedSession(page)).toBeNull();
    await Promise.all([page.close(), otherTab.close()]);
    const later = await page.context().newPage();
    await visit(later, '/settings');
    await expect(later).toHaveURL('/login?next=%2Fsettings');
  });
});

test('someone edits their profile offline, goes through the settings and deletes their account', async ({
  openBrowser,
  account,
  server,
}) => {
  const [karim, pest] = [await account('karim'), await account('pest')];
  await karim.api('PUT', `/blocks/${pest.user.id}`);
  const page = await openBrowser({ as: karim, viewport: DESKTOP, serviceWorkers: 'allow' });
  const stored = () => karim.api<User>('GET', '/users/profile');

  await test.step('a refused change comes back to the form', async () => {
    await visit(page, '/profile');
    await field(page, 'Username').fill('PEST');
    await press(page, 'Save');
    await expect(field(page, 'Username')).toHaveAccessibleDescription(/name is taken/);
    await expect(field(page, 'Username')).toHaveValue('PEST');
    await field(page, 'Username').fill('karim.b');
    await press(page, 'Save');
    await expect(page.getByText('Your profile is saved.')).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('changes made with the server down arrive when it is back', async () => {
    await server.kill();
    const create = { width: 300, height: 300, channels: 3, background: 'teal' } as const;
    const buffer = await sharp({ create }).jpeg().toBuffer();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'me.jpg', mimeType: 'image/jpeg', buffer });
    await expect(page.getByRole('button', { name: 'Change photo' })).toBeVisible();
    await field(page, 'Name').fill('Karim B.');
    await field(page, 'City').fill('Fez');
    await press(page, 'Calls');
    await press(page, 'Save');
    await expect(page.getByText('Saved on this device.')).toBeVisible();
    await server.start();
    await expect.poll(stored, { timeout: 60_000 }).toMatchObject({
      username: 'karim.b',
      name: 'Karim B.',
      city: 'fes',
      showPhone: true,
      avatar: { width: 300 },
    });
  });

  await test.step('the theme, notification choices and blocks take effect at once', async () => {
    await visit(page, '/settings');
    await expect(page.getByText(/^Connection: (excellent|good|fair|poor)$/)).toBeVisible();
    await page.getByText('Dark', { exact: true }).click();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await field(page, 'New message, Email').click();
    await expect
      .poll(stored)
      .toMatchObject({ notificationChoices: { new_message: { email: true } } });
    await expectAccessible(page);
    await press(page, 'Unblock');
    await expect.poll(() => karim.api('GET', '/blocks')).toEqual([]);
  });

  await test.step('the language chosen in the header or the settings is saved to the account', async () => {
    await page.getByRole('button', { name: 'Language' }).click();
    await page.getByRole('link', { name: 'العربية' }).click();
    await expect.poll(stored).toMatchObject({ locale: 'ar-MA' });
    await page.getByRole('main').getByText('English').click();
    await expect.poll(stored).toMatchObject({ locale: 'en-US' });
  });

  await test.step('another device is logged out', async () => {
    await press(page, 'Disconnect');
    await expect(page.getByText('Unknown device')).toBeHidden();
    await expect(stored()).rejects.toThrow('401');
  });

  await test.step('the address and the password change, and the data downloads', async () => {
    await press(page, 'Change email address');
    await field(page, 'New email address').fill('karim.b@example.test');
    await field(page, 'Current password').fill(karim.password);
    await press(page, 'Save');
    await expect(page.getByRole('main').getByText('karim.b@example.test')).toBeVisible();
    await expect(page.getByRole('dialog')).toBeHidden();
    await server.api('POST', '/auth/login', {
      email: 'karim.b@example.test',
      password: karim.password,
    });
    await page.reload();
    await expect(page.getByText('Unknown device')).toBeVisible();
    await press(page, 'Change password');
    await field(page, 'Current password').fill(karim.password);
    await field(page, 'New password').fill('second password');
    await press(page, 'Save');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByText('Unknown device')).toBeHidden();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
    expect(JSON.parse(await readFile(await download.path(), 'utf8')).data.profile.name).toBe(
      'Karim B.',
    );
  });

  await test.step('a reset while logged in leads to login, and is no expired session', async () => {
    const email = 'karim.b@example.test';
    await server.api('POST', '/auth/forgot-password', { email });
    await followMailedLink(page, server.dataDir, email, '/reset-password');
    await field(page, 'New password').fill('third password');
    await press(page, 'Save password');
    await expect(page.getByText('Password changed. Log in with the new one.')).toBeVisible();
    await expect(page).toHaveURL('/login');
    await logIn(page, { email, password: 'third password' });
    await expect(page).toHaveURL('/browse');
    await visit(page, '/settings');
  });

  await test.step('deleting the account needs the password, and logs out', async () => {
    await press(page, 'Delete my account');
    await field(page, 'Current password').fill(karim.password);
    await press(page, 'Delete for good');
    await expect(field(page, 'Current password')).toHaveAccessibleDescription(/not your current/);
    await field(page, 'Current password').fill('third password');
    await press(page, 'Delete for good');
    await expect(page.getByText('Your account is deleted.')).toBeVisible();
    await expect(page).toHaveURL(/\/login/);
    expect(await storedSession(page)).toBeNull();
    await expect(stored()).rejects.toThrow('User account no longer exists');
  });

  await test.step('a visitor writes through the contact page', async () => {
    await visit(page, '/contact');
    await field(page, 'Your name').fill('Karim');
    await field(page, 'Email for our answer').fill(karim.email);
    await field(page, 'Message').fill('Goodbye, and thank you.');
    await press(page, 'Send message');
    await expect(page.getByRole('heading', { name: 'Message sent' })).toBeVisible();
  });
});
