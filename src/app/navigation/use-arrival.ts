import { useEffect, useLayoutEffect, useRef } from 'react';
import { SECOND_MS } from '#domain/timing.ts';
import type { Place } from './use-shown-location.ts';

export const MAIN_ID = 'main';

/** How long a page may take to grow back to the height it was left at. */
const RESTORE_WITHIN_MS = 3 * SECOND_MS;

const positions = new Map<string, number>();

function restoreScroll(top: number, signal: AbortSignal): void {
  const deadline = performance.now() + RESTORE_WITHIN_MS;
  let userMoved = false;
  for (const type of ['wheel', 'touchstart', 'keydown']) {
    addEventListener(type, () => (userMoved = true), { signal, once: true, passive: true });
  }
  (function attempt() {
    if (signal.aborted || userMoved) return;
    scrollTo({ top, behavior: 'instant' });
    if (Math.abs(scrollY - top) > 1 && performance.now() < deadline) requestAnimationFrame(attempt);
  })();
}

/** A new page starts at its top, with the focus in it. Back returns to where the reader was. */
export function useArrival({ path, search }: Place): void {
  const lastPath = useRef(path);
  const wentBack = useRef(false);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener('popstate', () => (wentBack.current = true), options);
    addEventListener('pushState', () => (wentBack.current = false), options);
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    const address = path + search;
    const staying = new AbortController();
    const position = wentBack.current ? positions.get(address) : undefined;
    const isNewPage = lastPath.current !== path;
    lastPath.current = path;
    wentBack.current = false;

    if (position !== undefined) restoreScroll(position, staying.signal);
    else if (isNewPage) scrollTo({ top: 0, behavior: 'instant' });
    if (isNewPage) {
      document.getElementById(location.hash.slice(1))?.scrollIntoView();
      const main = document.getElementById(MAIN_ID);
      if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
    }

    function remember() {
      if (location.pathname + location.search === address) positions.set(address, scrollY);
    }
    addEventListener('scroll', remember, { signal: staying.signal, passive: true });
    return () => staying.abort();
  }, [path, search]);
}
