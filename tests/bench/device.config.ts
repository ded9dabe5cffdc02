import { defineConfig } from '@playwright/test';
import browserTests from '../../playwright.config.ts';

export default defineConfig(browserTests, {
  testDir: '.',
  testMatch: 'device.ts',
  globalSetup: '../support/browser-build.ts',
  outputDir: '../../test-results/bench',
  workers: 1,
  timeout: 900_000,
});
