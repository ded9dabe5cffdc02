import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { decodingBudget } from './decoding-budget.ts';
import { photoReader } from './read-photo.ts';

const HEIC = fileURLToPath(
  new URL('../../../../tests/fixtures/48-megapixels.heic', import.meta.url),
);

test('a 48-megapixel HEIC photo is read with 1 GB of memory', async () => {
  const readPhoto = photoReader(decodingBudget({ MEMORY_MB: 1024 }));
  expect(await readPhoto(HEIC)).toMatchObject({ width: 1600, height: 1200 });
});

test('in a container of 512 MB it is refused, with the limit that holds there', async () => {
  const cap = vi.spyOn(process, 'constrainedMemory').mockReturnValue(512 * 1024 * 1024);
  onTestFinished(() => cap.mockRestore());
  await expect(photoReader(decodingBudget({}))(HEIC)).rejects.toMatchObject({
    status: 413,
    details: { values: { megapixels: 16 } },
  });
});
