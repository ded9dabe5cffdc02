import { PHOTO_WIDTHS } from '#domain/photos/photo.ts';
import type { FileStore } from '#server/platform/storage/file-store.ts';

export const PREVIEW_FILE = 'preview.jpg';

/** The last part of each URL at which a photo is served. */
export const PHOTO_FILES = [...PHOTO_WIDTHS.map((width) => `${width}.webp`), PREVIEW_FILE];

/** Spread over 1,024 folders, so that none grows too large to list. */
export function photoKey(id: string, file: string): string {
  return `photos/${id.slice(0, 2)}/${id}-${file}`;
}

export async function removePhotoFiles(store: FileStore, id: string): Promise<void> {
  await Promise.all(PHOTO_FILES.map((file) => store.delete(photoKey(id, file))));
}
