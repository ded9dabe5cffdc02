import { startTransition, useEffect, useState } from 'react';
import type { Market } from '#domain/market/market.ts';
import { isUnreachable } from '#domain/sync/sync-error.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import { createStore } from '#src/ui/store.ts';
import { afterFirstPaint } from './after-first-paint.ts';
import { onSyncEvent } from './events.ts';
import { sync } from './sync.ts';

const REFRESH_EVERY_MS = 5 * MINUTE_MS;

const wholeMarket = createStore<Market | undefined>(undefined);

/** Asks the server now, as after a change in /admin. Resolves once the page has the answer. */
export async function refreshMarket(): Promise<void> {
  const market = await sync.refreshMarket(wholeMarket.get()?.version);
  if (market) wholeMarket.set(market);
}

async function showKeptMarket(onlyVersion?: string): Promise<void> {
  const kept = await sync.keptMarket();
  const isWanted = kept && (!onlyVersion || kept.version === onlyVersion);
  if (isWanted && !wholeMarket.get()) wholeMarket.set(kept);
}

async function refreshQuietly(): Promise<void> {
  try {
    await refreshMarket();
  } catch (error) {
    if (!isUnreachable(error)) console.warn(error);
    if (!wholeMarket.get()) await showKeptMarket().catch(console.warn);
  }
}

/** Checks whenever the network or the reader returns, and now and then while the page is in view. */
function keepFresh(): () => void {
  const refreshIfVisible = () => document.visibilityState === 'visible' && void refreshQuietly();
  const timer = setInterval(refreshIfVisible, REFRESH_EVERY_MS);
  document.addEventListener('visibilitychange', refreshIfVisible);
  let wasOnline = true;
  const stopListening = onSyncEvent('connection', ({ connection: { online } }) => {
    if (online && !wasOnline) void refreshQuietly();
    wasOnline = online;
  });
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', refreshIfVisible);
    stopListening();
  };
}

/**
 * For the app's root. Gives the page's excerpt, then the device's market, then the server's.
 * The excerpt of a page that the server has just rendered never gives way to an older market.
 */
export function useSyncedMarket(excerpt: Market, isShell: boolean): Market {
  const [market, setMarket] = useState(excerpt);
  useEffect(
    () =>
      wholeMarket.subscribe(() => startTransition(() => setMarket(wholeMarket.get() ?? excerpt))),
    [excerpt],
  );
  useEffect(() => {
    afterFirstPaint()
      .then(() => showKeptMarket(isShell ? undefined : excerpt.version))
      .catch(console.warn)
      .then(refreshQuietly)
      .then(() => {
        // An update that first opens offline has no market on the device yet.
        if (excerpt.servesForms && !wholeMarket.get())
          wholeMarket.set({ ...excerpt, version: '', isExcerpt: undefined });
      });
    return keepFresh();
  }, [excerpt, isShell]);
  return market;
}
