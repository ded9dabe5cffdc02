import { useEffect } from 'react';
import type { Locale } from '#domain/locales.ts';
import type { AppRoute } from '../routes.ts';
import { loadRoute } from './load-route.ts';
import { matchRoute } from './match-route.ts';
import { createPreloadQueue } from './preload-queue.ts';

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
    return () => listening.abort();
  }, [locale]);
}
