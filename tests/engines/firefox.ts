import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { scratchFolder } from '../../scripts/services/program.js';
import { PHONE } from '../support/browser.ts';
import { firefoxPath } from '../support/browser-path.ts';
import type { Device } from './device.ts';
import { startProgram } from './start-program.ts';

/** Firefox counts as errors a socket that finds no server, and a load cut short by leaving. */
const NETWORK_NOISE = /connection to .*ws:|Failed to load .*ServiceWorker intercepted/;
const MOCK_MICROPHONE = {
  'media.navigator.streams.fake': true,
  'media.navigator.permission.disabled': true,
};

/** With no speaker at all, Firefox neither plays nor records. This one discards the sound. */
async function startSpeaker() {
  const folder = await scratchFolder('sound');
  const socket = `${folder}/socket`;
  const modules = [
    'module-null-sink',
    `module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
  ];
  const server = await startProgram(
    'pulseaudio',
    ['-n', '--exit-idle-time=-1', '--use-pid-file=no', ...modules.map((name) => `--load=${name}`)],
    { HOME: folder, XDG_RUNTIME_DIR: folder },
  );
  await expect.poll(() => existsSync(socket)).toBe(true);
  return {
    address: `unix:${socket}`,
    async stop() {
      server.kill('SIGKILL');
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

/** The Firefox that people install, driven by Puppeteer. */
export async function openFirefox(problems: string[]): Promise<Device> {
  const executablePath = firefoxPath();
  if (!executablePath) throw new Error('Install Firefox, or set FIREFOX_PATH.');
  const speaker = await startSpeaker();
  const firefox = await launch({
    browser: 'firefox',
    executablePath,
    env: { ...process.env, PULSE_SERVER: speaker.address },
    defaultViewport: PHONE,
    extraPrefsFirefox: MOCK_MICROPHONE,
  });

  async function newTab() {
    const tab = await firefox.newPage();
    tab.setDefaultTimeout(90_000);
    tab.on('pageerror', (error) => {
      if (!NETWORK_NOISE.test(String(error))) problems.push(String(error));
    });
    return tab;
  }

  let page = await newTab();
  return {
    goTo: async (url) => void (await page.goto(url)),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.locator(selector).click(),
    type: (text) => page.keyboard.type(text),
    chooseFile: async (selector, file) => (await page.waitForSelector(selector)).uploadFile(file),
    async replaceTab() {
      await page.close();
      page = await newTab();
    },
    screenshot: async (path) => void (await page.screenshot({ path })),
    close: () => firefox.close().finally(speaker.stop),
  };
}
