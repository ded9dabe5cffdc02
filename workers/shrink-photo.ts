import { formatOf, isWholeHeif, JPEG_END_MARKER } from '#domain/photos/photo-format.ts';
import { deviceError } from '#domain/sync/sync-error.ts';
import type { Platform } from './platform.ts';

/** A little more than the largest size that the server keeps. */
const LONGEST_SIDE_PIXELS = 2000;
const JPEG_QUALITY = 0.82;

type Shrunk = Awaited<ReturnType<Platform['shrinkPhoto']>>;

/** Undefined if the browser cannot decode the file. */
async function shrink(file: Blob): Promise<Shrunk | undefined> {
  const image = await createImageBitmap(file).catch(() => undefined);
  if (!image) return undefined;
  const scale = Math.min(1, LONGEST_SIDE_PIXELS / Math.max(image.width, image.height));
  const width = Math.max(1, Math.round(image.width * scale));
  const height = Math.max(1, Math.round(image.height * scale));
  try {
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d');
    if (!context) throw new Error('No canvas is available.');
    // JPEG has no transparency, and would show it as black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, width, height);
    const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY });
    return { blob, width, height };
  } catch (error) {
    // Safari has no canvas in a worker before 16.4.
    console.info('Keeping a photo at its full size', error);
    return { blob: file, width, height };
  } finally {
    image.close();
  }
}

/**
 * A JPEG that lacks only its end marker. With the marker added, one that was cut short decodes
 * too. It is told apart by filler before the marker, which changes only an unfinished picture.
 */
async function shrinkUnterminated(file: Blob): Promise<Shrunk | undefined> {
  const filler = new Uint8Array(1024).map((_, index) => index % 0xff);
  const mended = await shrink(new Blob([file, JPEG_END_MARKER]));
  const filled = await shrink(new Blob([file, filler, JPEG_END_MARKER]));
  if (!mended || !filled) return undefined;
  return (await mended.blob.text()) === (await filled.blob.text()) ? mended : undefined;
}

/** Refuses at once what the server would refuse later. A HEIC in Chrome is left for the server. */
export const shrinkPhoto: Platform['shrinkPhoto'] = async (file) => {
  const shrunk = await shrink(file);
  if (shrunk) return shrunk;

  const format = formatOf(await bytesOf(file.slice(0, 64)));
  if (!format) throw deviceError('photo_format');
  if (format === 'pdf') throw deviceError('photo_is_pdf');
  if (format === 'heif' && isWholeHeif(await bytesOf(file))) {
    return { blob: file, width: 0, height: 0 };
  }
  const mended = format === 'jpeg' && (await shrinkUnterminated(file));
  if (!mended) throw deviceError('photo_damaged');
  return mended;
};

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}
