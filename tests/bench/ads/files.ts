import sharp from 'sharp';
import { diceOf } from '../../simulation/dice.ts';
import { inventAd } from './invent-ad.ts';

const PHOTO = { width: 1600, height: 1200 };
/** Noise at each of these widths and strengths compresses about as badly as a photograph does. */
const GRAINS = { 8: 1, 40: 0.3, 160: 0.14, 640: 0.1 };

/** A JPEG of the size that the app uploads. Flat drawings would flatter every figure in bytes. */
export async function inventPhoto(seed: number): Promise<Buffer> {
  const dice = diceOf(seed);
  const layers = Object.entries(GRAINS).map(async ([side, strength]) => {
    const raw = { width: Number(side), height: Number(side) * 0.75, channels: 3 } as const;
    const noise = Uint8Array.from({ length: raw.width * raw.height * 3 }, () =>
      dice.between(0, 255),
    );
    const input = await sharp(noise, { raw }).resize(PHOTO).ensureAlpha(strength).raw().toBuffer();
    return { input, raw: { ...PHOTO, channels: 4 } as const };
  });
  return sharp({ create: { ...PHOTO, channels: 3, background: 'grey' } })
    .composite(await Promise.all(layers))
    .jpeg({ quality: 85 })
    .toBuffer();
}

export function inventCsv(rows: number, { repricedEvery = Infinity } = {}): string {
  const dice = diceOf(rows);
  const columns = ['title', 'description', 'price', 'category', 'city'];
  const lines = Array.from({ length: rows }, (_, at) => {
    const ad = inventAd(dice);
    if (ad.price && (at + 1) % repricedEvery === 0) ad.price += 10;
    return columns.map((name) => `"${String(ad[name] ?? '').replaceAll('"', '""')}"`).join();
  });
  return [columns.join(), ...lines].join('\n');
}

export function formWith(file: Buffer | string, name: string): FormData {
  const form = new FormData();
  form.set('file', new Blob([file]), name);
  return form;
}
