import { storeKey } from '#domain/storage-keys.ts';
import { CHUNK_RELOAD_GUARD_MS } from '#domain/timing.ts';

/**
 * A page's code fails to load mostly because a new version has replaced it, which a reload cures.
 * Returns false when it did not reload, since it has just tried that for this path.
 */
export function reloadOnce(path: string): boolean {
  const key = storeKey(`reload:${path}`);
  try {
    const last = sessionStorage.getItem(key);
    if (last && Date.now() - Number(last) < CHUNK_RELOAD_GUARD_MS) return false;
    sessionStorage.setItem(key, String(Date.now()));
  } catch (error) {
    // With no storage to remember the attempt in, reloading could loop for ever.
    console.warn(error);
    return false;
  }
  location.reload();
  return true;
}
