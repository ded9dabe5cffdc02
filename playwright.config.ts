import { defineConfig } from '@playwright/test';
import { chromiumLaunch } from './tests/support/browser-launch.ts';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  globalSetup: './tests/support/browser-build.ts',
  workers: 2,
  retries: 0,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a busy machine slows the tests down without failing them.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    navigationTimeout: 60_000,
    launchOptions: chromiumLaunch(),
    screenshot: 'only-on-failure',
  },
});
