import { Refusal } from '#server/platform/refusal.ts';
import { loadSharp } from '#server/platform/storage/load-sharp.ts';

export const MAX_LOGO_BYTES = 5 * 1024 * 1024;
const MAX_LOGO_PIXELS = 25_000_000;
const MAX_DRAWING_SECONDS = 10;
/** The largest icon that is drawn from it. */
const LOGO_SIZE = 512;

/** Only pixels are kept, as a PNG in base64: an SVG file could hold a script. */
export async function readLogo(file: Buffer): Promise<string> {
  const sharp = await loadSharp();
  try {
    const picture = sharp(file, { limitInputPixels: MAX_LOGO_PIXELS, autoOrient: true });
    const withoutEnlargement = (await picture.metadata()).format !== 'svg';
    const png = await picture
      .timeout({ seconds: MAX_DRAWING_SECONDS })
      .resize(LOGO_SIZE, LOGO_SIZE, { fit: 'inside', withoutEnlargement })
      .png()
      .toBuffer();
    return png.toString('base64');
  } catch {
    throw new Refusal(400, 'bad_logo', { values: { megapixels: MAX_LOGO_PIXELS / 1e6 } });
  }
}
