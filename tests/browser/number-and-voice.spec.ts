import { expect, type Page } from '@playwright/test';
import { expectAccessible, readyForOffline, test, visit } from '../support/browser.ts';
import {
  pitchesPlayed,
  sendVoiceMessage,
  TUNE,
  voiceBubbles,
  withMicrophone,
} from '../support/microphone.ts';
import { takeCode } from '../support/sms-folder.ts';

test.use({ launchOptions: withMicrophone(), settings: { SMS_URL: 'file:' } });

const PHONE = '+212661234567';
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('in Arabic, a seller with only a number signs up, posts, and answers aloud while offline', async ({
  server,
  account,
  openBrowser,
}) => {
  const seller = await openBrowser({
    locale: 'ar-MA',
    permissions: ['microphone'],
    serviceWorkers: 'allow',
  });

  await test.step('a name, the number and the code make the account', async () => {
    await visit(seller, '/');
    await seller.locator('a[href="/sell"]:visible').last().click();
    await seller.getByRole('link', { name: 'أنشئ حسابًا' }).last().click();
    await seller.getByLabel('اسمك').fill('فاطمة الزهراء');
    await seller.getByRole('textbox', { name: 'رقم الهاتف' }).fill('٠٦٦١٢٣٤٥٦٧');
    await button(seller, 'أرسل لي الرمز').click();
    const code = seller.locator('[autocomplete=one-time-code]');
    await expect(code).toBeFocused();
    // A phone with little memory unloads the page while the text is read.
    await seller.reload();
    await expect(code).toBeFocused();
    await expectAccessible(seller);
    await code.fill(await takeCode(server.dataDir, PHONE));
    await expect(seller).toHaveURL('/sell');
  });

  await test.step('a title and a price make the ad, and the rest is tapped', async () => {
    await seller.getByLabel('اسم الإعلان').fill('زربية صوف');
    await seller.locator('[name=category]').click();
    await seller.locator('dialog [value=home]').click();
    await expectAccessible(seller);
    await seller.locator('dialog [value]').first().click();
    await button(seller, 'فاس').click();
    await seller.locator('[name=price]').fill('30 alf ryal');
    await seller.getByRole('button', { name: /^\W*1\D?500/ }).click();
    await button(seller, 'مكالمة').click();
    await button(seller, 'واتساب').click();
    await seller.getByLabel('حتى الزوار بلا حساب').check();
    await seller.locator('main [type=submit]').click();
  });

  const shareLink = await seller
    .getByRole('link', { name: 'شارك على واتساب' })
    .getAttribute('href');
  const shared = new URL(shareLink).searchParams.get('text');
  expect(shared).toMatch(/^زربية صوف.*1\D?500/);
  const { pathname } = new URL(shared.split('\n')[1]);

  await test.step('a guest who gets the link can reach the number, which is not in the page', async () => {
    const guest = await openBrowser();
    await guest.addInitScript(() => {
      window.open = (address) => void Object.assign(window, { opened: address });
    });
    await visit(guest, pathname);
    expect(await guest.content()).not.toContain(PHONE.slice(4));
    await button(guest, 'WhatsApp').click();
    await expect
      .poll(() => guest.evaluate('window.opened'))
      .toContain(`https://wa.me/${PHONE.slice(1)}?`);
    await guest.close();
  });

  const karim = await account('karim');
  const listingId = pathname.split('/').at(-1);
  await karim.api('POST', '/messages', { listingId, content: 'واش مازال؟' });

  await test.step('offline, the seller answers by voice', async () => {
    await seller.locator('a[href="/messages"]:visible').last().click();
    await expect(seller.getByRole('main').getByText('واش مازال؟')).toBeVisible();
    await readyForOffline(seller);
    await seller.context().setOffline(true);
    await seller.getByRole('main').getByRole('link', { name: /karim/ }).click();
    await sendVoiceMessage(seller, 2);
    await expect(voiceBubbles(seller)).toHaveCount(1);
    expect(await karim.api('GET', `/messages/listing/${listingId}`)).toHaveLength(1);
  });

  await test.step('the buyer hears it once the seller is back online', async () => {
    await seller.context().setOffline(false);
    const buyer = await openBrowser({ as: karim });
    await visit(buyer, `/messages?listing=${listingId}`);
    await expect(voiceBubbles(buyer)).toHaveCount(1);
    expect(await pitchesPlayed(voiceBubbles(buyer))).toEqual(expect.arrayContaining(TUNE));
  });

  await visit(seller, '/sell');
  await expect(seller.getByLabel('اسم الإعلان')).toBeVisible();
  await expect(button(seller, 'مكالمة')).toBeHidden();
});
