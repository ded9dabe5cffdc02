import type { Sharp } from 'sharp';
import { PHOTO_WIDTHS, PREVIEW_SIDE } from '#domain/photos/photo.ts';
import { loadSharp } from '#server/platform/storage/load-sharp.ts';
import { perceptualHash } from './perceptual-hash.ts';
import { PREVIEW_FILE } from './photo-files.ts';

export const LARGEST_WIDTH = Math.max(...PHOTO_WIDTHS);
export const LARGEST_BOX = {
  width: LARGEST_WIDTH,
  height: LARGEST_WIDTH * 2,
  fit: 'inside',
  withoutEnlargement: true,
} as const;

/** Lists show many small photos, a little reduced, so these repay a slower and tighter encoding. */
const encodingOf = (width: number) =>
  width <= 400 ? { quality: 66, effort: 4 } : { quality: 76, effort: 2 };

/** Bare sRGB pixels. Every served file is made from these, so no metadata can reach one. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

export interface RenderedPhoto {
  width: number;
  height: number;
  color: string;
  hash: string | null;
  files: Map<string, Buffer>;
}

export async function shrink(image: Sharp): Promise<Pixels> {
  const { data, info } = await image
    .resize(LARGEST_BOX)
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

export async function renderSizes({ data, width, height }: Pixels): Promise<RenderedPhoto> {
  const sharp = await loadSharp();
  const image = () => sharp(data, { raw: { width, height, channels: 3 } });
  const files = new Map<string, Buffer>();

  let whole: Buffer | undefined;
  for (const wanted of PHOTO_WIDTHS) {
    const fitted = Math.min(wanted, width);
    const webp = whole ?? (await image().resize(fitted).webp(encodingOf(fitted)).toBuffer());
    if (wanted >= width) whole = webp;
    files.set(`${wanted}.webp`, webp);
  }
  const preview = image().resize(PREVIEW_SIDE, PREVIEW_SIDE, {
    fit: 'inside',
    withoutEnlargement: true,
  });
  files.set(PREVIEW_FILE, await preview.jpeg({ quality: 75 }).toBuffer());

  const average = await image().resize(1, 1, { fit: 'fill' }).raw().toBuffer();
  return {
    width,
    height,
    color: `#${average.toString('hex')}`,
    hash: await perceptualHash(image()),
    files,
  };
}
