import { GATE_PATH, LAMP, STAR_PATH } from '#domain/market/logo-mark.ts';
import { loadSharp } from '#server/platform/storage/load-sharp.ts';

const PAPER = '#faf6ef';
const TERRACOTTA = { onPaper: '#a94124', onAccent: '#f09c7d' };
const SMALL_LOGO = { width: 384, height: 128 };
const FAVICON_SIZE = 96;

/** `tile` fills its square, which a launcher crops. Of `outline`, Android shows only the shape. */
const PNG_ICONS = {
  'icon-192.png': { style: 'plain', size: 192 },
  'icon-512.png': { style: 'plain', size: 512 },
  'maskable-192.png': { style: 'tile', size: 192 },
  'maskable-512.png': { style: 'tile', size: 512 },
  'apple-touch-icon.png': { style: 'tile', size: 180 },
  'badge-96.png': { style: 'outline', size: 96 },
} as const;

export const ICON_FILES = ['icon.svg', 'logo.png', ...Object.keys(PNG_ICONS)];

export interface Look {
  accent: string;
  /** A PNG in base64, or null for the built-in mark. */
  logo: string | null;
}

const svg = (content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">${content}</svg>`;
const lamp = (fill: string) =>
  `<circle cx="${LAMP.cx}" cy="${LAMP.cy}" r="${LAMP.r}" fill="${fill}"/>`;
const mark = (star: string, gate: string, light: string) =>
  `<path d="${STAR_PATH}" fill="${star}"/><path d="${GATE_PATH}" fill="${gate}"/>${lamp(light)}`;
const tile = (fill: string, scale: number, content: string) =>
  `<rect width="48" height="48" fill="${fill}"/><g transform="translate(24 24) scale(${scale}) translate(-24 -24)">${content}</g>`;

function drawings({ accent, logo }: Look) {
  if (!logo) {
    return {
      plain: svg(mark(accent, PAPER, TERRACOTTA.onPaper)),
      tile: svg(tile(accent, 0.68, mark(PAPER, accent, TERRACOTTA.onAccent))),
      outline: svg(
        `<path d="${STAR_PATH}${GATE_PATH}" fill-rule="evenodd" fill="#fff"/>${lamp('#fff')}`,
      ),
    };
  }
  const image = `<image width="48" height="48" href="data:image/png;base64,${logo}"/>`;
  // A launcher may keep only a circle of 80% of the width, in which a square of 56% fits.
  return { plain: svg(image), tile: svg(tile(PAPER, 0.56, image)), outline: svg(image) };
}

async function shrunk(picture: Buffer, width: number, height: number): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(picture).resize(width, height, { fit: 'inside' }).png({ palette: true }).toBuffer();
}

/** Draws one of ICON_FILES from the site's logo, or from the built-in mark in the site's accent. */
export async function drawIcon(file: string, look: Look): Promise<Buffer> {
  const logo = look.logo ? Buffer.from(look.logo, 'base64') : undefined;
  if (file === 'icon.svg') {
    const small = logo && (await shrunk(logo, FAVICON_SIZE, FAVICON_SIZE));
    return Buffer.from(drawings({ ...look, logo: small?.toString('base64') ?? null }).plain);
  }
  if (file === 'logo.png') {
    return shrunk(logo ?? Buffer.from(drawings(look).plain), SMALL_LOGO.width, SMALL_LOGO.height);
  }
  const { style, size } = PNG_ICONS[file as keyof typeof PNG_ICONS];
  return shrunk(Buffer.from(drawings(look)[style]), size, size);
}
