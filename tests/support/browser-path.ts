import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((file) => existsSync(file));
}

/** The CHROMIUM_PATH setting, else a Chromium on the PATH. Undefined means Playwright's own. */
export const chromiumPath = () => process.env.CHROMIUM_PATH || findOnPath(CHROMIUM_NAMES);

export const firefoxPath = () => process.env.FIREFOX_PATH || findOnPath(['firefox', 'firefox-esr']);
