import { defineConfig } from '@playwright/test';
import chromiumConfig from '../../playwright.config.ts';

export default defineConfig({
  ...chromiumConfig,
  testDir: '.',
  globalSetup: '../support/browser-build.ts',
  use: {},
  projects: [{ name: 'firefox' }, { name: 'webkit' }],
});
