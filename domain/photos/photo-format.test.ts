import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { formatOf, isWholeHeif } from './photo-format.ts';

const HEIC = readFileSync('tests/fixtures/sideways.heic');
const picture = () => sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } });

test('a file is known by its first bytes', async () => {
  for (const format of ['jpeg', 'png', 'webp']) {
    expect(formatOf(await picture().toFormat(format).toBuffer())).toBe(format);
  }
  expect(formatOf(await picture().avif().toBuffer())).toBe('heif');
  expect(formatOf(HEIC)).toBe('heif');
  expect(formatOf(Buffer.from('%PDF-1.7'))).toBe('pdf');
  expect(formatOf(Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0isommp42'))).toBeUndefined();
  expect(formatOf(Buffer.alloc(0))).toBeUndefined();
});

test('a HEIC is whole with anything after it, and damaged wherever it is cut', () => {
  expect(isWholeHeif(HEIC)).toBe(true);
  expect(isWholeHeif(Buffer.concat([HEIC, Buffer.from('a trailer of the phone’s own')]))).toBe(
    true,
  );
  for (let length = 0; length < HEIC.length; length++) {
    expect(isWholeHeif(HEIC.subarray(0, length)), `cut at ${length}`).toBe(false);
  }
});
