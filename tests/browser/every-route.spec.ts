import { expect, type Page } from '@playwright/test';
import { ROUTES } from '#src/app/routes.ts';
import { DESKTOP, expectAccessible, PHONE, test, visit } from '../support/browser.ts';
import {
  expectNoSidewaysScroll,
  expectRoomyTargets,
  movingElements,
} from '../support/page-checks.ts';

const LOOKS = [
  { locale: 'ar-MA', viewport: PHONE, hasTouch: true },
  { locale: 'fr-FR', viewport: DESKTOP, hasTouch: false },
] as const;

/** Zooming a desktop window to 200% halves it, and to 400% leaves the 320 px that WCAG asks for. */
const ZOOMED = [
  { width: DESKTOP.width / 2, height: DESKTOP.height / 2 },
  { width: DESKTOP.width / 4, height: DESKTOP.height / 2 },
];

async function expectSoundPage(page: Page, path: string, look: (typeof LOOKS)[number]) {
  await visit(page, path);
  await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
  await expect(page.locator('main [class*=skeleton]')).toHaveCount(0);
  await expect(page).toHaveURL(path);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectAccessible(page);
  // A theme changes nothing but colours.
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, ['color-contrast', 'link-in-text-block']);
  expect.soft(await movingElements(page), `motion on ${path}`).toEqual([]);
  if (look.hasTouch) await expectRoomyTargets(page);
  for (const viewport of [...ZOOMED, look.viewport]) {
    await page.setViewportSize(viewport);
    await expectNoSidewaysScroll(page);
  }
}

for (const look of LOOKS) {
  test(`every route is accessible in both themes, zoomed and without motion: ${look.locale}`, async ({
    openBrowser,
    account,
  }) => {
    test.slow();
    const [admin, other] = await Promise.all([account('nadia', 'admin'), account('karim')]);
    const ad = await admin.postListing({ title: `Tapis ${'berbère'.repeat(12)}` });
    await admin.api('PUT', `/favourites/${(await other.postListing()).id}`);
    const { conversationId } = await other.api('POST', '/messages', {
      listingId: ad.id,
      content: 'Salam',
    });
    const hours = [{ day: 'Monday', opens: '09:00', closes: '18:00' }];
    await admin.api('PATCH', '/users/shop', {
      published: true,
      name: 'Dar Nadia',
      handle: 'nadia',
      hours,
    });
    const ids = { '/sellers/:id': admin.user.id, '/shop/:id': 'nadia' };
    const guest = await openBrowser(look);
    const member = await openBrowser({ ...look, as: admin });

    const thread = {
      path: `/messages?listing=:id&conversation=${conversationId}`,
      access: 'requiresAuth',
    };
    for (const { path, access } of [...ROUTES, thread, { path: '/no-such-page' }]) {
      const id = ids[path] ?? ad.id;
      const page = access && access !== 'guestOnly' ? member : guest;
      await test.step(path, () => expectSoundPage(page, path.replace(':id', id), look));
    }

    await guest.emulateMedia({ reducedMotion: 'no-preference' });
    expect(await movingElements(guest), 'the same check sees motion that is allowed').not.toEqual(
      [],
    );
  });
}
