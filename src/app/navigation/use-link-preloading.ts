import { useEffect } from 'react';
import type { Locale } from '#domain/locales.ts';
import { session } from '#src/data/session/session.ts';
import type { AppRoute } from '../routes.ts';
import { loadRoute } from './load-route.ts';
import { matchRoute } from './match-route.ts';
import { createPreloadQueue } from './preload-queue.ts';

/** A finger gives little warning, so the pages that most taps lead to load before any. */
const likelyPaths = () => ['/listings/any', ...(session.get().user ? ['/messages'] : [])];

/** Starts loading a page as soon as a pointer, a finger or the focus reaches a link to it. */
export function useLinkPreloading(locale: Locale): void {
  useEffect(() => {
    const preload = createPreloadQueue((route: AppRoute) => loadRoute(route, locale));
    function onIntent({ target }: Event) {
      const link = target instanceof Element ? target.closest('a') : null;
      const route = link?.origin === location.origin && matchRoute(link.pathname).route;
      if (route) preload(route);
    }
    const listening = new AbortController();
    for (const type of ['pointerover', 'focusin']) {
      document.addEventListener(type, onIntent, { signal: listening.signal });
    }
    function preloadLikely() {
      for (const { route } of likelyPaths().map(matchRoute)) if (route) preload(route);
    }
    // By then the files are on the device, and this costs no data.
    void navigator.serviceWorker?.ready.then(() =>
      (window.requestIdleCallback ?? setTimeout)(preloadLikely),
    );
    return () => listening.abort();
  }, [locale]);
}
