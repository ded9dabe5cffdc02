import { storeKey } from '#domain/storage-keys.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { currentEntry } from '#src/data/history-entry.ts';
import { webStorage } from '#src/data/session/web-storage.ts';

/** How long a page may take to grow back to the height it was left at. */
const RESTORE_WITHIN_MS = 5 * SECOND_MS;
const POSITIONS_KEPT = 100;
const KEY = storeKey('scroll-positions');
const storage = webStorage('sessionStorage');

let positions: Map<string, number> | undefined;
let isRestoring = false;

/** By history entry. They are stored when the page is left, to outlive a reload. */
function allPositions(): Map<string, number> {
  if (positions) return positions;
  const known = new Map<string, number>(JSON.parse(storage.getItem(KEY) ?? '[]'));
  const store = () => storage.setItem(KEY, JSON.stringify([...known].slice(-POSITIONS_KEPT)));
  addEventListener('pagehide', store);
  // A phone may discard a hidden tab without a `pagehide`.
  document.addEventListener('visibilitychange', store);
  positions = known;
  return known;
}

export function rememberScroll(): void {
  if (!isRestoring) allPositions().set(currentEntry().key, scrollY);
}

/** Returns to where this entry was left, as soon as the page is tall enough. False if unknown. */
export function restoreScroll(signal: AbortSignal): boolean {
  const top = allPositions().get(currentEntry().key);
  if (top === undefined) return false;
  const deadline = performance.now() + RESTORE_WITHIN_MS;
  const stop = () => (isRestoring = false);
  isRestoring = true;
  signal.addEventListener('abort', stop);
  for (const type of ['wheel', 'pointerdown', 'keydown']) {
    addEventListener(type, stop, { signal, once: true, passive: true });
  }
  (function attempt() {
    if (signal.aborted || !isRestoring) return;
    scrollTo({ top, behavior: 'instant' });
    if (Math.abs(scrollY - top) > 1 && performance.now() < deadline) requestAnimationFrame(attempt);
    else stop();
  })();
  return true;
}
