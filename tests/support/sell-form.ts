import type { Page } from '@playwright/test';

/** Taps through the pictures: a top-level category, then one below it. */
export async function chooseCategory(page: Page, ...ids: string[]): Promise<void> {
  await page.locator('[name=category]').click();
  for (const id of ids) await page.locator(`dialog [value="${id}"]`).press('Enter');
}
