export interface Photo {
  id: string;
  /** The largest size. */
  url: string;
  width: number;
  height: number;
  /** The average colour as #rrggbb, shown while the photo loads. */
  color: string;
}

/** Every photo is served at each of these widths, though never larger than its original. */
export const PHOTO_WIDTHS = [200, 400, 800, 1600] as const;
export type PhotoWidth = (typeof PHOTO_WIDTHS)[number];

export function photoUrl(id: string, width: PhotoWidth = 1600): string {
  return `/photos/${id}/${width}.webp`;
}

/** Chat apps drop a link preview whose picture is heavy. */
export const PREVIEW_SIDE = 1000;

/** A JPEG, since link previews in chat apps cannot all read WebP. */
export function previewUrl(id: string): string {
  return `/photos/${id}/preview.jpg`;
}
