import { useCallback, useSyncExternalStore } from 'react';
import { createStore, type Store } from '#src/ui/store.ts';
import { afterFirstPaint } from './after-first-paint.ts';
import type { DeviceQueries } from './device-queries.ts';
import { useSession } from './session/use-session.ts';

type ArgsOf<Query> = Query extends (replica: never, ...args: infer Args) => unknown ? Args : never;

interface Watch {
  result: Store<unknown>;
  readers: number;
  stop: Promise<() => void>;
}

/** One subscription for each distinct query, however many cards on the page read it. */
const watches = new Map<string, Watch>();

function startWatch(key: string): Watch {
  const result = createStore<unknown>(undefined);
  const stop = afterFirstPaint()
    .then(() => import('./device-queries.ts'))
    .then(({ watchQuery }) => watchQuery(JSON.parse(key), result.set));
  stop.catch(console.warn);
  return { result, readers: 0, stop };
}

function subscribe(key: string, listener: () => void): () => void {
  const watch = watches.get(key) ?? startWatch(key);
  watches.set(key, watch);
  watch.readers++;
  const unsubscribe = watch.result.subscribe(listener);
  return () => {
    unsubscribe();
    if (--watch.readers > 0) return;
    watches.delete(key);
    watch.stop.then((stop) => stop(), console.warn);
  };
}

/**
 * A live query by name, for public pages: Dexie loads after first paint. Undefined until then,
 * and for a visitor, who has only `recentlyViewed`.
 */
export function useDeviceQuery<Name extends keyof DeviceQueries>(
  name: Name,
  ...args: ArgsOf<DeviceQueries[Name]>
): Awaited<ReturnType<DeviceQueries[Name]>> | undefined {
  const visitor = name === 'recentlyViewed' ? '' : undefined;
  const reader = useSession().user?.id ?? visitor;
  const key = reader === undefined ? undefined : JSON.stringify([name, reader, args]);
  const result = useSyncExternalStore(
    useCallback((listener) => (key ? subscribe(key, listener) : () => {}), [key]),
    () => (key ? watches.get(key)?.result.get() : undefined),
    () => undefined,
  );
  return result as Awaited<ReturnType<DeviceQueries[Name]>> | undefined;
}
