import { expect, type Page } from '@playwright/test';
import { DESKTOP, visit } from '../support/browser.ts';
import { bubble, composer, test } from '../support/chat.ts';
import { byKeyboard, typeByKeyboard } from '../support/keyboard.ts';
import { sidewaysPhoto } from '../support/phone-photo.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const announced = (page: Page, text: string) => page.locator('[aria-live]', { hasText: text });

/** With the focus on the body, a screen reader has lost its place. */
const expectFocusInPage = (page: Page) => expect(page.locator('main:focus-within')).toBeAttached();

test('a whole sale is made by keyboard alone on both sides, and what arrives is announced', async ({
  account,
  openBrowser,
}) => {
  test.slow();
  const [karim, salma] = await Promise.all([account('karim'), account('salma')]);
  const options = { viewport: DESKTOP } as const;
  const seller = await openBrowser({ ...options, as: karim });
  const buyer = await openBrowser({ ...options, as: salma });

  await test.step('the seller posts an ad with a photo', async () => {
    await visit(seller, '/');
    await byKeyboard(seller.getByRole('banner').locator('a[href="/sell"]'));
    await expectFocusInPage(seller);
    const chooser = seller.waitForEvent('filechooser');
    await byKeyboard(seller.getByLabel('Add photos'), 'Space');
    await (await chooser).setFiles(await sidewaysPhoto());
    await expect(seller.getByRole('img', { name: 'Photo 1' })).toBeVisible();
    await typeByKeyboard(seller.getByLabel('Title'), 'Réfrigérateur deux portes');
    await expect(seller.getByLabel('Category')).not.toHaveAttribute('value', '');
    await typeByKeyboard(seller.getByLabel('Price'), '900');
    await typeByKeyboard(seller.getByLabel('City'), 'Tanger');
    await byKeyboard(button(seller, 'Post my ad'));
    await expect(seller.getByRole('status').getByText('Your ad is online.')).toBeVisible();
    await expectFocusInPage(seller);
  });

  await test.step('the buyer skips to the search, finds the ad and writes', async () => {
    await visit(buyer, '/');
    await byKeyboard(buyer.locator('a[href="#main"]'));
    await expectFocusInPage(buyer);
    await typeByKeyboard(
      buyer.getByRole('main').getByRole('combobox', { name: 'Search ads' }),
      'frigo\n',
    );
    await expect(buyer).toHaveURL('/browse?q=frigo');
    // The home page, which links to the same ad, stays until the results have loaded.
    await expect(buyer.locator('mark')).toBeVisible();
    await expectFocusInPage(buyer);
    await byKeyboard(buyer.getByRole('link', { name: /Réfrigérateur/ }));
    await byKeyboard(buyer.getByRole('link', { name: 'Message', exact: true }));
    await typeByKeyboard(composer(buyer), 'Salam\n');
  });

  await test.step('the seller hears of it on another page, and the buyer in the thread', async () => {
    await expect(announced(seller, 'New message from salma')).toBeAttached();
    await byKeyboard(seller.getByRole('banner').locator('a[href="/messages"]'));
    await byKeyboard(seller.getByRole('main').getByRole('link', { name: /salma/ }));
    await typeByKeyboard(composer(seller), 'Marhba\n');
    await expect(announced(buyer, 'New message from karim: Marhba')).toBeAttached();
  });

  await test.step('an offer is made and accepted, and the ad is sold', async () => {
    await byKeyboard(button(buyer, 'Make an offer'));
    await expect(buyer.getByLabel('Your offer in dirhams')).toBeFocused();
    await buyer.keyboard.type('750\n');
    await byKeyboard(button(bubble(seller, '750 DH'), 'Accept'));
    await expect(buyer.getByRole('region', { name: 'Open conversation' })).toContainText(
      'Reserved',
    );
    await expectFocusInPage(buyer);
    await expectFocusInPage(seller);
    await byKeyboard(button(seller, 'Mark as sold').first());
    await byKeyboard(button(seller.getByRole('dialog'), 'Mark as sold'));
    await expect(button(seller, 'Leave a review')).toBeVisible();
    await expectFocusInPage(seller);
  });

  await test.step('the buyer leaves a review', async () => {
    await byKeyboard(button(buyer, 'Leave a review'));
    await byKeyboard(buyer.getByRole('radio', { name: '1 out of 5' }), 'ArrowLeft');
    await typeByKeyboard(buyer.getByRole('dialog').getByRole('textbox'), 'As described');
    await byKeyboard(button(buyer, 'Publish review'));
    await expect
      .poll(() => salma.api('GET', `/sellers/${karim.user.id}/reviews`))
      .toMatchObject([{ rating: 5, text: 'As described' }]);
    await expectFocusInPage(buyer);
  });
});
