import { useEffect, useSyncExternalStore } from 'react';
import { photoUrl } from '#domain/photos/photo.ts';
import { useConnection } from './use-connection.ts';
import { useDeviceQuery } from './use-device-query.ts';

const isControlled = () => Boolean(navigator.serviceWorker?.controller);

function onControllerChange(listener: () => void) {
  navigator.serviceWorker?.addEventListener('controllerchange', listener);
  return () => navigator.serviceWorker?.removeEventListener('controllerchange', listener);
}

/** The service worker keeps what passes through it, and does not ask twice. */
async function fetchInTurn(ids: string[], signal: AbortSignal): Promise<void> {
  for (const id of ids) {
    const response = await fetch(photoUrl(id, 400), { signal, priority: 'low' });
    await response.blob();
  }
}

function useKept(ids: string[] | undefined): void {
  const { online } = useConnection();
  const controlled = useSyncExternalStore(onControllerChange, isControlled);
  useEffect(() => {
    if (!ids || !online || !controlled) return;
    const wanted = new AbortController();
    fetchInTurn(ids, wanted.signal).catch((error) => wanted.signal.aborted || console.warn(error));
    return () => wanted.abort();
  }, [ids, online, controlled]);
}

/** Gives the user's ads, favourites and new messages their photos offline, even if never shown. */
export function KeptPhotos() {
  useKept(useDeviceQuery('photosOfAds'));
  useKept(useDeviceQuery('unreadPhotos'));
  return null;
}
