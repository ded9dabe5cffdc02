import { chromiumPath } from './browser-path.ts';

/** Nobody sees a test's address bar, and drawing it doubles what a new window costs. */
const UNSEEN = [
  'InitialWebUI',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

/** Chromium reads only the last list of features, so those that Playwright needs off are repeated. */
const IN_THE_DRIVERS_WAY = [
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
];

export const chromiumLaunch = (...args: string[]) => ({
  // The full Chromium rather than its headless shell, which has no notifications or installing.
  channel: 'chromium',
  executablePath: chromiumPath(),
  args: [
    '--disable-gpu',
    `--disable-features=${[...UNSEEN, ...IN_THE_DRIVERS_WAY].join()}`,
    // No name resolves, so that the browser never reaches its maker's services, such as push.
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ...args,
  ],
});
