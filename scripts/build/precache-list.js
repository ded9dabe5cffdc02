import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { builtFiles } from './built-files.js';

async function entryOf({ file, url }) {
  // An asset's name already changes with its content.
  if (url.startsWith('/assets/')) return { url, revision: null };
  const revision = createHash('sha256')
    .update(await readFile(file))
    .digest('hex')
    .slice(0, 16);
  // The server makes the shell from this template.
  return { url: url === '/index.html' ? '/shell.html' : url, revision };
}

/** What the service worker keeps so that the whole app opens offline, in Workbox's format. */
export async function precacheList(directory) {
  const files = await builtFiles(directory);
  return Promise.all(files.filter(({ url }) => !url.startsWith('/screenshots/')).map(entryOf));
}
