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

/** Has the service worker cache these photos, so that they show offline though never seen. */
export function useKeptPhotos(ids: string[] | undefined): void {
  const { online } = useConnection();
  const controlled = useSyncExternalStore(onControllerChange, isControlled, () => false);
  const list = ids?.join(' ');
  useEffect(() => {
    if (!list || !online || !controlled) return;
    const wanted = new AbortController();
    fetchInTurn(list.split(' '), wanted.signal).catch(
      (error) => wanted.signal.aborted || console.warn(error),
    );
    return () => wanted.abort();
  }, [list, online, controlled]);
}

/** Gives the user's ads, favourites and new messages their photos offline, even if never shown. */
export function KeptPhotos() {
  useKeptPhotos(useDeviceQuery('photosOfAds'));
  useKeptPhotos(useDeviceQuery('unreadPhotos'));
  return null;
}
