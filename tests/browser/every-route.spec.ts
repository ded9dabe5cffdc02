import { expect, type Page } from '@playwright/test';
import { ROUTES } from '#src/app/routes.ts';
import { DESKTOP, expectAccessible, PHONE, test, visit } from '../support/browser.ts';

const LOOKS = [
  { locale: 'ar-MA', colorScheme: 'dark', viewport: PHONE },
  { locale: 'fr-FR', colorScheme: 'light', viewport: DESKTOP },
] as const;

async function expectSoundPage(page: Page, path: string) {
  await visit(page, path);
  await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
  await expect(page.locator('main [class*=skeleton]')).toHaveCount(0);
  await expect(page).toHaveURL(path);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `sideways scroll on ${path}`).toBeLessThanOrEqual(0);
  await expectAccessible(page);
}

for (const look of LOOKS) {
  test(`every route is accessible and fits the screen: ${look.locale}, ${look.colorScheme}`, async ({
    openBrowser,
    account,
  }) => {
    test.slow();
    const admin = await account('nadia', 'admin');
    const ad = await admin.postListing({ title: `Tapis ${'berbère'.repeat(12)}` });
    const options = { ...look, reducedMotion: 'reduce', serviceWorkers: 'block' } as const;
    const guest = await openBrowser(options);
    const member = await openBrowser({ ...options, as: admin });

    for (const { path, access } of ROUTES) {
      const id = path.startsWith('/sellers') ? admin.user.id : ad.id;
      const page = access && access !== 'guestOnly' ? member : guest;
      await test.step(path, () => expectSoundPage(page, path.replace(':id', id)));
    }
  });
}
