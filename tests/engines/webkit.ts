import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { expect } from '@playwright/test';
import { Builder, By, Key } from 'selenium-webdriver';
import { freePorts } from '../../scripts/services/program.js';
import { PHONE } from '../support/browser.ts';
import type { Device } from './device.ts';
import { startProgram } from './start-program.ts';

const BROWSER_FLAGS = [
  '--automation',
  // Our pages stay out of it by `no-store`, which WebKit heeds only over HTTPS.
  '--enable-page-cache=false',
  '--enable-mock-capture-devices=true',
  '--enable-write-console-messages-to-stdout=true',
];
const PAGE_PROBLEM = /CONSOLE (JS|SECURITY) ERROR/;
/** WebKit counts as errors the requests that find no server. */
const NETWORK_NOISE = /cannot load|WebSocket connection/;

/** WebKitGTK's MiniBrowser on a screen of its own, driven by WebDriver. */
export async function openWebKit(problems: string[]): Promise<Device> {
  const screen = await startProgram('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24']);
  const [display] = await once(createInterface(screen.stdout), 'line');
  const [port] = await freePorts(1);
  const server = await startProgram('WebKitWebDriver', [`--port=${port}`], {
    DISPLAY: `:${display}`,
  });
  createInterface(server.stdout).on('line', (line) => {
    if (PAGE_PROBLEM.test(line) && !NETWORK_NOISE.test(line)) problems.push(line);
  });
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/status`)).toPass({ intervals: [50] });
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { args: BROWSER_FLAGS },
    })
    .build();

  const retried = (action) => expect(action).toPass({ timeout: 90_000, intervals: [100] });
  const find = (selector: string) => driver.findElement(By.css(selector));

  await driver.manage().window().setRect(PHONE);
  return {
    goTo: (address) => driver.get(address),
    evaluate: (script, ...values) => driver.executeScript(script, ...values),
    click: (selector) => retried(() => find(selector).click()),
    type: (text) =>
      driver
        .switchTo()
        .activeElement()
        .sendKeys(text.replace('\n', Key.ENTER).replace('\t', Key.TAB)),
    chooseFile: (selector, file) => retried(() => find(selector).sendKeys(file)),
    async replaceTab() {
      const old = await driver.getWindowHandle();
      await driver.switchTo().newWindow('tab');
      const fresh = await driver.getWindowHandle();
      await driver.switchTo().window(old);
      await driver.close();
      await driver.switchTo().window(fresh);
    },
    screenshot: async (file) => writeFile(file, await driver.takeScreenshot(), 'base64'),
    async close() {
      await driver.quit().finally(() => {
        server.kill();
        screen.kill();
      });
    },
  };
}
