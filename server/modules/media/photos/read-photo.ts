import { appendFile, open } from 'node:fs/promises';
import type { Metadata, Sharp } from 'sharp';
import { MAX_PHOTO_PIXELS } from '#domain/limits.ts';
import { formatOf, JPEG_END_MARKER } from '#domain/photos/photo-format.ts';
import type { Context } from '#server/platform/context.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { loadSharp } from '#server/platform/storage/load-sharp.ts';
import { decodeHeic } from './decode-heic.ts';
import { decodingBudget } from './decoding-budget.ts';
import { memoryGate } from './memory-gate.ts';
import { type Pixels, type RenderedPhoto, renderSizes, shrink } from './render-sizes.ts';
import { resizeApart } from './resize-apart.ts';

/** What any photo may take beside its own pixels: a decoder, its rows and the sizes made. */
const LEAST_BYTES = 100 * 1024 * 1024;
const COSTLY_BYTES = 16 * 1024 * 1024;
/** As measured: a PNG streams, but this many of its rows are held at their full width. */
const PNG_ROWS_HELD = 1300;
const MAX_SIDE_PIXELS = 30_000;

async function startOf(path: string): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(4096), 0, 4096, 0);
    return buffer;
  } finally {
    await file.close();
  }
}

const pngPixelBytes = ({ channels, depth }: Metadata) => channels * (depth === 'ushort' ? 2 : 1);

/** Zero for the usual JPEG, PNG and WebP, which shrink as they stream. The others decode whole. */
function bytesPerPixel(image: Metadata, start: Buffer): number {
  const { format, channels, isProgressive } = image;
  if (format === 'heif') return image.compression === 'hevc' ? 6 : 10;
  if (format === 'webp') return image.hasAlpha || !start.includes('VP8 ') ? 5 : 0;
  if (!isProgressive) return 0;
  if (format === 'png') return pngPixelBytes(image);
  return image.chromaSubsampling === '4:2:0' ? 3 : channels * 2;
}

async function decode(
  path: string,
  header: Metadata,
  bytes: number,
  failOn: 'error' | 'warning',
): Promise<Sharp> {
  const sharp = await loadSharp();
  if (header.compression !== 'hevc') {
    const reading = { autoOrient: true, failOn };
    return bytes > COSTLY_BYTES ? sharp(await resizeApart(path, reading)) : sharp(path, reading);
  }
  const { data, width, height } = await decodeHeic(path);
  return sharp(data, { raw: { width, height, channels: 3 } });
}

async function readPixels(path: string, header: Metadata, bytes: number): Promise<Pixels> {
  try {
    // Phones write harmless oddities that count as warnings; a file cut short is still an error.
    return await shrink(await decode(path, header, bytes, 'error'));
  } catch (error) {
    if (header.format !== 'jpeg') throw error;
    // It may lack only its end marker. If more is missing, the decoder now warns of that.
    await appendFile(path, JPEG_END_MARKER);
    return shrink(await decode(path, header, bytes, 'warning'));
  }
}

function refuseDamaged(cause: unknown): never {
  throw Object.assign(new Refusal(400, 'photo_damaged'), { cause });
}

async function checkedHeader(path: string, budget: number) {
  const start = await startOf(path);
  // Sharp would also parse SVG, TIFF and more.
  const format = formatOf(start);
  if (!format || format === 'pdf') throw new Refusal(400, 'photo_format');
  const sharp = await loadSharp();
  const header = await sharp(path, { limitInputPixels: false }).metadata().catch(refuseDamaged);

  const perPixel = bytesPerPixel(header, start);
  const maxPixels = Math.min(MAX_PHOTO_PIXELS, budget / perPixel);
  const perColumn = header.format === 'png' ? pngPixelBytes(header) * PNG_ROWS_HELD : 0;
  const maxSide = Math.floor(Math.min(MAX_SIDE_PIXELS, budget / perColumn));
  const pixels = header.width * header.height;
  if (pixels > maxPixels || Math.max(header.width, header.height) > maxSide) {
    const values = { megapixels: Math.floor(maxPixels / 1e6), side: maxSide };
    throw new Refusal(413, 'photo_too_many_pixels', { values });
  }
  return { header, bytes: pixels * perPixel + header.width * perColumn };
}

/** Checks an uploaded file from its header alone, then makes every size of it within `budget` bytes. */
export function photoReader(budget: number): (path: string) => Promise<RenderedPhoto> {
  const withMemory = memoryGate(budget);
  return async (path) => {
    const { header, bytes } = await checkedHeader(path, budget);
    // Two at a time at most, so that threads stay free for logins.
    return withMemory(Math.max(budget / 2, bytes + LEAST_BYTES), async () =>
      renderSizes(await readPixels(path, header, bytes).catch(refuseDamaged)),
    );
  };
}

const readers = new WeakMap<Context, ReturnType<typeof photoReader>>();

/** Uploads and imports share one reader, and so one budget of memory. */
export function photoReaderOf(context: Context) {
  const reader = readers.get(context) ?? photoReader(decodingBudget(context.settings));
  readers.set(context, reader);
  return reader;
}
