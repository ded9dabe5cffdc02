import { expect } from '@playwright/test';
import { DESKTOP, expectAccessible, visit } from '../support/browser.ts';
import { bubble, test } from '../support/chat.ts';
import { byKeyboard } from '../support/keyboard.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test('a buyer goes from an offer to a review by keyboard alone, and the seller replies once', async ({
  deal,
  openBrowser,
}) => {
  const buyer = await openBrowser({ as: deal.buyer, viewport: DESKTOP });
  const seller = await openBrowser({ as: deal.seller });
  await Promise.all([visit(buyer, `/listings/${deal.listingId}`), visit(seller, deal.path)]);

  await byKeyboard(buyer.getByRole('main').locator(`a[href="${deal.path}"]`));
  await byKeyboard(button(buyer, 'Make an offer'));
  await expect(buyer.getByLabel('Your offer in dirhams')).toBeFocused();
  await buyer.keyboard.type('750\n');

  await button(bubble(seller, '750 DH'), 'Accept').click();
  await expect(buyer.getByRole('region', { name: 'Open conversation' })).toContainText('Reserved');
  await visit(seller, '/dashboard');
  await button(seller, 'Sold').click();
  await expect(seller.getByRole('radio', { name: 'salma' })).toBeChecked();
  await button(seller, 'Mark as sold').click();

  await byKeyboard(button(buyer, 'Leave a review'));
  await byKeyboard(buyer.getByRole('radio', { name: '1 out of 5' }), 'ArrowLeft');
  await buyer.keyboard.press('Tab');
  await buyer.keyboard.type('As described');
  await byKeyboard(button(buyer, 'Publish review'));

  const page = `/sellers/${deal.seller.user.id}`;
  const reviews = () => deal.buyer.api('GET', `${page}/reviews`);
  await expect.poll(reviews).toMatchObject([{ rating: 5, text: 'As described' }]);
  await visit(seller, `${page}?tab=reviews`);
  await button(seller, 'Reply').click();
  await seller.getByLabel('Your reply').fill('Thank you');
  await expectAccessible(seller);
  await button(seller, 'Publish reply').click();
  await expect.poll(reviews).toMatchObject([{ reply: 'Thank you' }]);
  await expect(button(seller, 'Reply')).toBeHidden();
});

test('a scam is flagged, reported, and ends in a suspension that logs the scammer out at once', async ({
  deal: { seller: crook, buyer, listingId, path, say },
  account,
  openBrowser,
  server,
}) => {
  const scam = 'Envoyez une avance de 300 DH par Wafacash';
  await say(buyer, 'Is it available?');
  await say(crook, scam);
  for (const title of ['Cannabis 1', 'Cannabis 2', 'Cannabis 3'])
    await crook.postListing({ title });
  await server.api('POST', '/contact', { name: 'Salma', email: buyer.email, message: 'Help' });
  const victim = await openBrowser({ as: buyer });
  const scammer = await openBrowser({ as: crook });
  const staff = await openBrowser({ as: await account('nadia', 'admin'), viewport: DESKTOP });
  await Promise.all([visit(victim, path), visit(scammer, path)]);

  await expect(bubble(victim, scam)).toContainText('Do not pay in advance');
  await button(victim, 'Report').click();
  await victim.getByRole('radio', { name: 'A scam' }).check();
  await button(victim, 'Send report').click();

  const rows = staff.getByRole('tabpanel').getByRole('listitem');
  const dialog = staff.getByRole('dialog');
  const openTab = staff.getByRole('tab', { selected: true });

  await test.step('a moderator verifies from the ad’s own page', async () => {
    await visit(staff, `/listings/${listingId}`);
    await byKeyboard(button(staff, 'Verify'));
    await expect(button(staff, 'Unverify')).toBeVisible();
  });

  await test.step('the queue is worked by keyboard, which keeps its place', async () => {
    await visit(staff, '/admin');
    await expect(rows).toContainText([/Banned word/, /Banned word/, /Banned word/]);
    await expectAccessible(staff);
    await byKeyboard(button(rows.nth(1), 'Reject'));
    await byKeyboard(button(dialog, 'Reject'));
    await expect(rows.filter({ hasText: 'Cannabis 3' })).toBeFocused();
    await byKeyboard(staff.getByLabel('Select all'), 'Space');
    await byKeyboard(button(staff, 'Reject 2'));
    await byKeyboard(button(dialog, 'Reject'));
    await expect(staff.getByText('No ad is waiting')).toBeVisible();
    await expect(openTab).toHaveText('Queue');
  });

  await test.step('every other tab is accessible with something in it', async () => {
    await byKeyboard(openTab, 'End');
    const shown = [
      'Visitors',
      'Sign-ups',
      'Ad rejected',
      'Help',
      'cannabis',
      crook.email,
      'Table',
      scam,
    ];
    for (const [index, text] of shown.entries()) {
      if (index > 0) await staff.keyboard.press('ArrowLeft');
      await expect(staff.getByRole('tabpanel')).toContainText(text);
      await expectAccessible(staff);
    }
  });

  await expect(openTab).toHaveText(/Reports\s*1/);
  await byKeyboard(button(staff, 'Read the thread'));
  await expect(dialog).toContainText('Is it available?');
  await staff.keyboard.press('Escape');
  await byKeyboard(button(staff, 'Uphold'));
  await byKeyboard(dialog.getByLabel('Suspend karim'), 'Space');
  await expect(bubble(scammer, scam)).toBeVisible();
  await byKeyboard(button(dialog, 'Close the report'));

  await expect(scammer).toHaveURL(/\/login/);
  await expect(server.api('GET', `/listings/${listingId}`)).rejects.toThrow('404');
  await expect(
    server.api('POST', '/auth/login', { email: crook.email, password: crook.password }),
  ).rejects.toThrow('suspended');
  await visit(victim, '/notifications');
  await expect(victim.getByRole('main')).toContainText(/your report/i);
});
