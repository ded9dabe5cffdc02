import { expect } from '@playwright/test';
import { test, visit } from '../support/browser.ts';
import { takeCode } from '../support/sms-folder.ts';

test('without a gateway, a name, a number and a password sign up and log in', async ({
  openBrowser,
}) => {
  const [first, second] = [await openBrowser(), await openBrowser()];
  await visit(first, '/signup?with=phone');
  await expect(first.locator('[name=email]')).toHaveAccessibleDescription(/only an email address/);
  await first.getByLabel('Your name').fill('Amal Idrissi');
  await first.getByLabel('Phone number').fill('06 61 23 45 67');
  await first.locator('[name=password]').fill('a long test password');
  await first.getByRole('button', { name: 'Create account' }).click();
  await expect(first).toHaveURL('/browse');

  await visit(second, '/login');
  await second.getByLabel('Email or phone number').fill('+212 661-234567');
  await second.locator('[name=password]').fill('a long test password');
  await second.keyboard.press('Enter');
  await expect(second).toHaveURL('/browse');
});

test.describe('with a gateway', () => {
  test.use({ settings: { SMS_URL: 'file:' } });

  test('a code that the browser hands over signs up with no further tap', async ({
    server,
    openBrowser,
  }) => {
    const page = await openBrowser();
    // A stand-in for WebOTP, which needs a real phone.
    await page.exposeFunction('readText', () => takeCode(server.dataDir, '+212661234567'));
    await page.addInitScript(() => {
      window.OTPCredential ??= class {};
      navigator.credentials.get = async ({ otp }) =>
        otp.transport.includes('sms') ? { code: await window.readText() } : null;
    });
    await visit(page, '/signup');
    await page.getByLabel('Your name').fill('Amal');
    await page.getByLabel('Phone number').fill('0661234567');
    await page.getByRole('button', { name: 'Text me a code' }).click();
    await expect(page).toHaveURL('/browse');
  });

  test('whoever uses an email address is led to the password, and not to a code', async ({
    openBrowser,
  }) => {
    const page = await openBrowser();
    await visit(page, '/signup?with=email');
    await page.getByRole('main').getByRole('link', { name: 'Log in' }).click();
    await page.getByRole('link', { name: /^Forgot/ }).click();
    await page.getByRole('link', { name: /^Back to log/ }).click();
    await expect(page.getByLabel('Email or phone number')).toBeVisible();
  });

  test('a number is changed by one code to the current number and one to the new', async ({
    server,
    openBrowser,
  }) => {
    const page = await openBrowser();
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    async function enterCode(label, phone) {
      await expect(page.getByLabel(label)).toBeFocused();
      await page.getByLabel(label).fill(await takeCode(server.dataDir, phone));
    }
    await visit(page, '/signup?next=/settings');
    await page.getByLabel('Your name').fill('Amal');
    await page.getByLabel('Phone number').fill('0661234567');
    await press('Text me a code');
    await enterCode(/^Code$/, '+212661234567');

    await press('Change my number');
    await press('Text a code to my current number');
    await enterCode('Code sent to my current number', '+212661234567');
    await page.getByLabel('New number').fill('0770112233');
    await press('Text a code to this number');
    await enterCode('Code sent to this number', '+212770112233');
    await press('Save');
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page.getByRole('main').getByText('+212770112233')).toBeVisible();
  });
});
