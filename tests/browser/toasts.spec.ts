import { expect } from '@playwright/test';
import { DESKTOP, PHONE, test, visit } from '../support/browser.ts';

const REM_PX = 16;

test('a failed login or sign-up is a toast: announced, top right, 24rem wide, held by the pointer', async ({
  account,
  openBrowser,
  server,
}) => {
  const { email } = await account('amina');
  const page = await openBrowser({
    viewport: DESKTOP,
  });
  const toast = page.locator('[popover][aria-live]').getByRole('alert');
  await page.clock.install();

  async function submit(path: string, values: Record<string, string>) {
    await visit(page, path);
    for (const [name, value] of Object.entries(values))
      await page.locator(`[name=${name}]`).fill(value);
    // A toast lasts for as long as the test needs it.
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
    await page.keyboard.press('Enter');
  }
  async function expectTopRight(width: number) {
    const box = await toast.boundingBox();
    expect(box.width).toBe(width);
    const gaps = [box.y, page.viewportSize().width - box.x - box.width];
    for (const gap of gaps) expect(gap).toBe(0.75 * REM_PX);
  }

  await test.step('a wrong password gives the server’s reason, for 3 s without the pointer', async () => {
    await submit('/login', { email, password: 'a wrong guess' });
    await expect(toast).toHaveText(/^Error.*password is wrong/);
    await expectTopRight(24 * REM_PX);
    await toast.hover();
    await page.clock.runFor(10_000);
    await page.mouse.move(0, 400);
    await page.clock.runFor(2999);
    await expect(toast).toBeVisible();
    await page.clock.runFor(1);
    await expect(toast).toBeHidden();
    await page.clock.resume();
  });

  await test.step('a refused sign-up in Arabic is at the right too, and fits a phone', async () => {
    await submit('/signup?with=email&lang=ar', {
      username: 'other',
      email,
      password: 'a long test password',
    });
    await expect(toast).toHaveText(/^خطأ\p{Script=Arabic}/u);
    await expectTopRight(24 * REM_PX);
    await page.setViewportSize(PHONE);
    await expectTopRight(PHONE.width - 1.5 * REM_PX);
    await page.clock.resume();
  });

  await test.step('with no server, it is the network’s error', async () => {
    await submit('/login?lang=en', { email, password: 'a wrong guess' });
    await expect(toast).toBeVisible();
    await server.kill();
    await page.keyboard.press('Enter');
    await expect(toast.last()).toHaveText(
      'ErrorNetwork connection error. Please check your internet connection.',
    );
  });
});
