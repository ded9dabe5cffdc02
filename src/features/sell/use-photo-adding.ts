import { useState } from 'react';
import { MAX_PHOTOS_PER_LISTING } from '#domain/limits.ts';
import { sync } from '#src/data/sync.ts';
import { useText } from '#src/ui/texts/use-text.ts';
import type { ChangeForm } from './use-ad-draft.ts';

/** Shrinks and stores photos one at a time, which is all that a cheap phone has memory for. */
export function usePhotoAdding(count: number, change: ChangeForm) {
  const t = useText();
  const [waiting, setWaiting] = useState(0);
  const [error, setError] = useState<string>();

  async function add(files: File[]) {
    const taken = files.slice(0, Math.max(0, MAX_PHOTOS_PER_LISTING - count - waiting));
    const tooMany = t('sell.photos.tooMany', { max: MAX_PHOTOS_PER_LISTING });
    setError(taken.length < files.length ? tooMany : undefined);
    setWaiting((number) => number + taken.length);
    for (const file of taken) {
      await sync.addPhoto(file).then(
        (id) => change(({ photos }) => ({ photos: [...photos, id] })),
        ({ message }: Error) => setError(t('sell.photos.failed', { name: file.name, message })),
      );
      setWaiting((number) => number - 1);
    }
  }

  return { add, waiting, error };
}
