import { expect } from '@playwright/test';
import { test as base } from '../support/browser.ts';
import { openFirefox } from './firefox.ts';
import { openWebKit } from './webkit.ts';

/** One person's browser. Playwright drives only its own patched builds, so each has an adapter. */
export interface Device {
  goTo(url: string): Promise<void>;
  evaluate(script: (...values) => unknown, ...values): Promise<unknown>;
  /** Waits until the element is there and takes the click. */
  click(selector: string): Promise<void>;
  /** Into the focused field. A line break is Enter. */
  type(text: string): Promise<void>;
  chooseFile(selector: string, file: string): Promise<void>;
  /** Closes the tab and opens an empty one, as when the app is closed. */
  replaceTab(): Promise<void>;
  screenshot(file: string): Promise<void>;
  close(): Promise<void>;
}

const ENGINES = { firefox: openFirefox, webkit: openWebKit };

export const test = base.extend<{ openDevice(): Promise<Device> }>({
  openDevice: async ({ problems }, use, testInfo) => {
    const devices: Device[] = [];
    await use(async () => {
      const device = await ENGINES[testInfo.project.name](problems);
      devices.push(device);
      return device;
    });
    for (const [index, device] of devices.entries()) {
      if (testInfo.status !== 'passed') {
        await device.screenshot(testInfo.outputPath(`device-${index}.png`)).catch(console.warn);
      }
      await device.close();
    }
  },
});

/** What a script gives in the page, asked again until the assertion holds. */
export function expectIn(device: Device, script: (...values) => unknown, ...values) {
  // While a page loads, a script may find none to run in.
  const result = () => device.evaluate(script, ...values).catch(String);
  return expect.poll(result, { timeout: 90_000, intervals: [100] });
}

export const expectText = (device: Device, text: string) =>
  expectIn(device, () => document.body.textContent).toContain(text);

export const expectElement = (device: Device, selector: string) =>
  expectIn(device, (wanted) => document.querySelector(wanted) !== null, selector).toBe(true);

export async function visit(device: Device, url: string): Promise<void> {
  await device.goTo(url);
  await expectElement(device, '[data-interactive]');
}

/** In the middle of the screen, no sticky bar covers it. */
export async function click(device: Device, selector: string): Promise<void> {
  await expectElement(device, selector);
  // Just after a tap, some buttons ignore a second one.
  await expectIn(device, () => document.querySelector('[data-resting]') === null).toBe(true);
  const centre = (wanted) => document.querySelector(wanted)?.scrollIntoView({ block: 'center' });
  await device.evaluate(centre, selector);
  await device.click(selector);
}

export async function typeInto(device: Device, selector: string, text: string): Promise<void> {
  await click(device, selector);
  await device.type(text);
}
