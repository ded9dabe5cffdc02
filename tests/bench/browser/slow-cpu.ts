import type { Page } from '@playwright/test';

export const CPU_SLOWDOWN = 4;

export async function slowCpu(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return devtools;
}
