import { storeKey } from '#domain/storage-keys.ts';
import { scope } from './scope.ts';

/** The build writes the list of its files here. A file without a revision has it in its name. */
declare const self: { __WB_MANIFEST: { url: string; revision: string | null }[] };

const FILES = self.__WB_MANIFEST;
const PATHS = new Set(FILES.map(({ url }) => url));
const CACHE_PREFIX = storeKey('app-');
const PARALLEL_DOWNLOADS = 4;

export const SHELL = '/shell.html';
export const APP_CACHE = CACHE_PREFIX + fingerprint(JSON.stringify(FILES));

function fingerprint(text: string): string {
  let hash = 0;
  for (const character of text) hash = (Math.imul(hash, 31) + character.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}

export function isAppFile(path: string): boolean {
  return path.startsWith('/assets/') || PATHS.has(path);
}

/** A captive portal answers every address with its own page, often with status 200. */
export async function isGenuine(path: string, response: Response): Promise<boolean> {
  if (response.status !== 200 || response.redirected) return false;
  if (path !== SHELL) return !response.headers.get('content-type')?.includes('html');
  // This also refuses the shell of another version, as during a rolling release.
  const named = (await response.clone().text()).match(/\/assets\/[^"]+/g);
  return named?.every((asset) => PATHS.has(asset)) ?? false;
}

/** An asset from whichever version holds it: a tab opened before an update still asks for its own. */
export async function assetOfAnyVersion(path: string): Promise<Response | undefined> {
  return path.startsWith('/assets/') ? caches.match(path, { ignoreVary: true }) : undefined;
}

export async function download(path: string): Promise<Response> {
  const response = await fetch(path, { priority: 'low' });
  if (await isGenuine(path, response)) return response;
  throw new Error(`The answer for ${path} is not the app's own (status ${response.status}).`);
}

/** Fetches what is missing, so an interrupted run resumes and an update costs only what changed. */
export async function precache(): Promise<void> {
  const cache = await caches.open(APP_CACHE);
  const held = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  const missing = [...PATHS].filter((path) => !held.has(path));
  async function drain() {
    for (let path = missing.pop(); path; path = missing.pop()) {
      await cache.put(path, (await assetOfAnyVersion(path)) ?? (await download(path)));
    }
  }
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, drain));
}

export async function dropOtherVersions({ keep }: { keep: number }): Promise<void> {
  if (scope.registration.installing || scope.registration.waiting) return;
  const names = await caches.keys();
  const others = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== APP_CACHE);
  const latestFirst = others.reverse();
  await Promise.all(latestFirst.slice(keep).map((name) => caches.delete(name)));
}
