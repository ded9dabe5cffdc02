import { useEffect, useReducer, useState } from 'react';
import { usePathname, useSearch } from 'wouter/use-browser-location';
import type { Locale } from '#domain/locales.ts';
import { reloadOnce } from './chunk-reload.ts';
import { isRouteLoaded, loadRoute } from './load-route.ts';
import { matchRoute } from './match-route.ts';

export interface Place {
  path: string;
  search: string;
}

/** The address bar, except that the page in view stays until the next one's code has arrived. */
export function useShownLocation(first: Place, locale: Locale) {
  const path = usePathname({ ssrPath: first.path });
  const search = useSearch({ ssrSearch: first.search });
  const [shown, setShown] = useState(first);
  const [failedPath, setFailedPath] = useState<string>();
  const [, onLoaded] = useReducer((loads: number) => loads + 1, 0);

  const { route } = matchRoute(path);
  const loaded = isRouteLoaded(route, locale);
  const failed = !loaded && failedPath === path;
  if ((loaded || failed) && (shown.path !== path || shown.search !== search)) {
    setShown({ path, search });
  }

  useEffect(() => {
    if (loaded) return;
    let wanted = true;
    const giveUp = () => {
      wanted = false;
      removeEventListener('beforeunload', giveUp);
    };
    // Firefox fails what is loading when the visitor leaves, and a reload would pull them back.
    addEventListener('beforeunload', giveUp);
    loadRoute(route, locale).then(onLoaded, (error) => {
      console.warn(error);
      // Offline, a reload would swap the app for the browser's own error page.
      if (wanted && !(navigator.onLine && reloadOnce(path))) setFailedPath(path);
    });
    return giveUp;
  }, [loaded, route, locale, path]);

  return { shown, loading: !loaded && !failed, failed };
}
