import { useLayoutEffect, useRef } from 'react';
import { isReturnVisit } from '#src/data/history-entry.ts';
import { rememberScroll, restoreScroll } from './scroll-positions.ts';
import type { Place } from './use-shown-location.ts';

export const MAIN_ID = 'main';

/**
 * A new page starts at its top, with the focus in it. Back, Forward and a reload return to where
 * the reader was.
 */
export function useArrival({ path, search }: Place): void {
  const lastPath = useRef<string>(undefined);

  useLayoutEffect(() => {
    const staying = new AbortController();
    const isFirst = lastPath.current === undefined;
    const isNewPage = !isFirst && lastPath.current !== path;
    lastPath.current = path;

    const isRestored = (isFirst || isReturnVisit()) && restoreScroll(staying.signal);
    if (isNewPage) {
      if (!isRestored) {
        scrollTo({ top: 0, behavior: 'instant' });
        document.getElementById(location.hash.slice(1))?.scrollIntoView();
      }
      const main = document.getElementById(MAIN_ID);
      if (!main?.contains(document.activeElement)) main?.focus({ preventScroll: true });
    }

    // The address changes before the next page shows.
    const remember = () =>
      location.pathname + location.search === path + search && rememberScroll();
    remember();
    addEventListener('scroll', remember, { signal: staying.signal, passive: true });
    return () => staying.abort();
  }, [path, search]);
}
