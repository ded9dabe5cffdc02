import { useEffect, useState } from 'react';
import type { Photo } from '#domain/photos/photo.ts';
import noPreview from './no-preview.svg?raw';
import { useDeviceQuery } from './use-device-query.ts';

const standIn = () => new Blob([noPreview], { type: 'image/svg+xml' });

/**
 * An address for a photo that was added on this device, which the server may not have yet.
 * Null for any other photo, and undefined until that is known.
 */
export function useLocalPhoto(id: string | undefined): string | null | undefined {
  const found = useDeviceQuery('localPhoto', id ?? '');
  const [shown, setShown] = useState<{ id?: string; url: string }>();
  const isHeld = Boolean(found);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each read gives a new Blob of the same bytes, which needs no new address
  useEffect(() => {
    if (!found) return;
    const url = URL.createObjectURL(found === 'no-preview' ? standIn() : found);
    setShown({ id, url });
    return () => URL.revokeObjectURL(url);
  }, [id, isHeld]);

  if (!found) return found;
  return shown?.id === id ? shown?.url : undefined;
}

/** True while a sound photo, such as a HEIC in Chrome, has only a stand-in to show. */
export function useLacksPreview(id: string): boolean {
  return useDeviceQuery('localPhoto', id) === 'no-preview';
}

/** A photo for the Photo component: the device's own copy where there is one. */
export function useShownPhoto(photo: Photo | null | undefined): Photo | undefined {
  const url = useLocalPhoto(photo?.id);
  if (!photo || url === undefined) return undefined;
  return url ? { ...photo, url } : photo;
}
