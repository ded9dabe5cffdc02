import { MAX_ROUTE_PRELOADS } from '#domain/timing.ts';

/** Loads each item once, a few at a time, so that preloading never crowds out the page in view. */
export function createPreloadQueue<Item>(load: (item: Item) => Promise<void>) {
  const asked = new Set<Item>();
  const waiting: Item[] = [];
  let running = 0;

  function next(): void {
    const item = running < MAX_ROUTE_PRELOADS ? waiting.shift() : undefined;
    if (item === undefined) return;
    running++;
    load(item)
      // The navigation itself tries again, and reports the failure.
      .catch(() => asked.delete(item))
      .finally(() => {
        running--;
        next();
      });
  }

  return function preload(item: Item): void {
    if (asked.has(item)) return;
    asked.add(item);
    waiting.push(item);
    next();
  };
}
