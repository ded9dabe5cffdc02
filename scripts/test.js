import { existsSync } from 'node:fs';
import { ensureBuilt, fail, run } from './ensure-ready.js';

const PLAYWRIGHT = 'node_modules/playwright/cli.js';

ensureBuilt();

const { runnerImport } = await import('vite');
const { chromium } = await import('playwright');
const { chromiumPath } = (await runnerImport('./tests/support/browser-path.ts')).module;

const hasChromium = () => existsSync(chromiumPath() ?? chromium.executablePath());
if (!hasChromium() && !process.env.CHROMIUM_PATH) {
  console.error('No Chromium was found. Fetching one…');
  run(process.execPath, PLAYWRIGHT, 'install', '--no-shell', 'chromium');
}

const codePassed = run(process.execPath, 'node_modules/vitest/vitest.mjs', 'run');
if (!hasChromium()) {
  fail(`The browser tests did not run: there is no Chromium, and none could be fetched.
Install one (on Debian: apt-get install chromium; on macOS: brew install chromium),
or set CHROMIUM_PATH to its program, then run npm test again.`);
}
const browserPassed = run(process.execPath, PLAYWRIGHT, 'test');
if (!codePassed || !browserPassed) fail('Some tests failed.');
