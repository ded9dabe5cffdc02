import { expect, type Locator } from '@playwright/test';
import { TOUCH, test, visit } from '../support/browser.ts';

/** Real touch events, which Playwright's own API has only for a tap. */
async function pullDown(grip: Locator, pixels: number) {
  await grip.tap({ trial: true });
  const { x, y } = await grip.boundingBox();
  const device = await grip.page().context().newCDPSession(grip.page());
  const touch = (type, touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', [{ x, y }]);
  await touch('touchMove', [{ x, y: y + pixels }]);
  await touch('touchEnd', []);
}

/** The digits of a one-line text in the order that they are drawn, from left to right. */
function digitsAsDrawn(element: Element): string {
  const nodes = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const digits = [];
  while (nodes.nextNode()) {
    for (const { 0: digit, index } of nodes.currentNode.textContent.matchAll(/\d/g)) {
      const range = new Range();
      range.setStart(nodes.currentNode, index);
      range.setEnd(nodes.currentNode, index + 1);
      digits.push({ digit, left: range.getBoundingClientRect().left });
    }
  }
  return digits
    .sort((a, b) => a.left - b.left)
    .map(({ digit }) => digit)
    .join('');
}

test('on a phone, offers and sheets stay out of the way', async ({ openBrowser }) => {
  const page = await openBrowser(TOUCH);

  await test.step('the offer to install leaves the only button of an empty page free', async () => {
    await visit(page, '/help');
    await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
    const offer = page.getByRole('button', { name: 'Never ask again' });
    await expect(offer).toBeVisible();
    await page.getByRole('link', { name: 'Home' }).tap();
    await expect(page.getByRole('link', { name: 'Post the first ad' })).toBeVisible();
    await expect(offer).toBeHidden();
  });

  await test.step('a sheet closes when it is pulled down far enough', async () => {
    await visit(page, '/browse');
    await page.getByRole('button', { name: 'Filters' }).tap();
    const title = page.getByRole('dialog').getByRole('heading', { name: 'Filters' });
    await pullDown(title, 40);
    await expect(title).toBeVisible();
    await pullDown(title, 160);
    await expect(title).toBeHidden();
  });
});

test('a price and a phone number typed in Arabic keep their order', async ({
  account,
  openBrowser,
}) => {
  const [seller, buyer] = [await account('seller'), await account('buyer')];
  const { id } = await seller.postListing({ description: 'الثمن 4 500 درهم' });
  await buyer.api('POST', '/messages', { listingId: id, content: 'رقمي 06 12 34 56 78' });
  const page = await openBrowser({ ...TOUCH, as: buyer, locale: 'ar-MA' });

  await visit(page, `/listings/${id}`);
  expect(await page.getByText('الثمن 4').evaluate(digitsAsDrawn)).toBe('4500');
  await visit(page, `/messages?listing=${id}`);
  const bubble = page.locator('[data-message]').getByText('رقمي');
  expect(await bubble.evaluate(digitsAsDrawn)).toBe('0612345678');
});
