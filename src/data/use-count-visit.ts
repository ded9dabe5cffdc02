import { useEffect } from 'react';
import { type Scope, scopeOf } from '#domain/figures/scope.ts';
import { useMarket } from '#src/ui/use-market.ts';
import { afterFirstPaint } from './after-first-paint.ts';

/**
 * Counts this device as a visitor of the site, and of the category and city on screen. An installed
 * app may stay open for days and starts without the server, so it also counts on each return.
 */
export function useCountVisit(about: Partial<Scope> = {}): void {
  const { category, city } = scopeOf(useMarket(), about);
  useEffect(() => {
    function count() {
      if (document.hidden) return;
      afterFirstPaint()
        .then(() => import('./count-visit.ts'))
        .then(({ countVisit }) => countVisit({ category, city }))
        .catch(console.warn);
    }
    count();
    const events = ['online', 'visibilitychange'];
    for (const event of events) addEventListener(event, count);
    return () => {
      for (const event of events) removeEventListener(event, count);
    };
  }, [category, city]);
}
