import type { Sharp } from 'sharp';

const SIDE = 8;
/** Plain or evenly shaded pictures all hash alike, so their hash says nothing about copying. */
const MIN_EDGES = 6;

/**
 * A difference hash: 16 hex digits that mostly survive resizing and recompression.
 * Each bit says whether a cell of a small grey grid is darker than its right neighbour.
 */
export async function perceptualHash(image: Sharp): Promise<string | null> {
  const grey = await image
    .resize(SIDE + 1, SIDE, { fit: 'fill' })
    .greyscale()
    .raw()
    .toBuffer();
  let bits = '';
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    const at = cell + Math.floor(cell / SIDE);
    bits += grey.readUInt8(at) + 1 < grey.readUInt8(at + 1) ? '1' : '0';
  }
  const edges = bits.replaceAll('0', '').length;
  if (Math.min(edges, bits.length - edges) < MIN_EDGES) return null;
  return BigInt(`0b${bits}`).toString(16).padStart(16, '0');
}
