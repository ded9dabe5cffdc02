import { readFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { newId } from '#domain/ids.ts';
import { MAX_PHOTO_BYTES } from '#domain/limits.ts';
import { PHOTO_WIDTHS, photoUrl, previewUrl } from '#domain/photos/photo.ts';
import { DAY_MS } from '#domain/timing.ts';
import { copiesOfPhotos } from '#server/modules/media/photos/copies-of-photos.ts';
import { transact } from '#server/platform/feed/write.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests({ MEMORY_MB: '512' });

const scene = (x = 300) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="600"><rect width="900" height="600" fill="#00f"/><rect width="900" height="100" fill="#f00"/><circle cx="${x}" cy="350" r="200" fill="#fff"/></svg>`,
    ),
  );

function upload(person, bytes, query = '') {
  const form = new FormData();
  form.set('file', new Blob([bytes]), 'photo.jpg');
  return person.post(`/photos${query}`, form);
}

async function served(path) {
  const response = await fetch(server.url + path);
  return {
    status: response.status,
    headers: response.headers,
    bytes: Buffer.from(await response.arrayBuffer()),
  };
}

/** A tiny PNG whose header claims another size. */
async function pngClaiming(width, height, progressive = false) {
  const png = await scene().resize(8).png({ progressive }).toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test('a sideways photo is served upright in every size, with no metadata', async () => {
  const sideways = await scene()
    .rotate(270)
    .jpeg()
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '33/1 35/1 0/1' } })
    .toBuffer();
  const { status, data } = await upload(await server.person(), sideways);
  expect(status).toBe(201);
  expect(data).toMatchObject({
    url: photoUrl(data.id),
    width: 900,
    height: 600,
    color: expect.stringMatching(/^#[\da-f]{6}$/),
  });

  const sizes = [
    ...PHOTO_WIDTHS.map((width) => [photoUrl(data.id, width), Math.min(width, 900), 'webp']),
    [previewUrl(data.id), 900, 'jpeg'],
  ];
  for (const [path, width, format] of sizes) {
    const { headers, bytes } = await served(path);
    expect(headers.get('content-type')).toBe(`image/${format}`);
    expect(headers.get('cache-control')).toContain('immutable');
    const metadata = await sharp(bytes).metadata();
    expect([metadata.format, metadata.width, metadata.exif, metadata.xmp]).toEqual([
      format,
      width,
      undefined,
      undefined,
    ]);
    const topRight = await sharp(bytes)
      .extract({ left: width - 5, top: 4, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect(topRight[0]).toBeGreaterThan(200);
  }
});

test('a sideways HEIC photo is served upright as WebP', async () => {
  // 3300 × 200 when upright, red above and blue below.
  const heic = await readFile(new URL('../fixtures/sideways.heic', import.meta.url));
  const { data } = await upload(await server.person(), heic);
  expect(data).toMatchObject({ width: 1600, height: 97 });
  const { bytes } = await served(data.url);
  const colourAt = (top) =>
    sharp(bytes).extract({ left: 1500, top, width: 1, height: 1 }).raw().toBuffer();
  expect((await colourAt(5))[0]).toBeGreaterThan(200);
  expect((await colourAt(90))[2]).toBeGreaterThan(200);
});

test('grey, transparent, 16-bit and CMYK pictures are accepted in each format', async () => {
  const person = await server.person();
  const small = () => scene().resize(60);
  for (const picture of [
    small().toColourspace('b-w').png(),
    small().ensureAlpha(0.5).webp(),
    small().toColourspace('rgb16').png(),
    small().toColourspace('cmyk').jpeg(),
    small().avif({ effort: 0 }),
  ]) {
    expect((await upload(person, await picture.toBuffer())).data).toMatchObject({
      width: 60,
      height: 40,
    });
  }
});

test('a picture that is costly to decode comes out upright too, unless it is cut short', async () => {
  const person = await server.person();
  const picture = scene().resize(3300).jpeg({ progressive: true }).withMetadata({ orientation: 6 });
  const bytes = await picture.toBuffer();
  expect((await upload(person, bytes)).data).toMatchObject({ width: 1600, height: 2400 });
  expect((await upload(person, bytes.subarray(0, 5000))).body.code).toBe('photo_damaged');
});

test.each([false, true])(
  'a JPEG that lacks only its end marker is read (progressive: %s)',
  async (progressive) => {
    const person = await server.person();
    const jpeg = await scene().jpeg({ progressive }).toBuffer();
    expect((await upload(person, jpeg.subarray(0, -2))).data).toMatchObject({ width: 900 });
    expect((await upload(person, jpeg.subarray(0, -200))).body.code).toBe('photo_damaged');
  },
);

test('a repeat of an id answers the first photo, and nobody else can take that id', async () => {
  const [person, stranger] = [await server.person(), await server.person()];
  const query = `?id=${newId()}`;
  const first = await upload(person, await scene().resize(90).png().toBuffer(), query);
  const other = await scene().resize(30).png().toBuffer();
  expect((await upload(person, other, query)).data).toEqual(first.data);
  expect((await upload(stranger, other, query)).status).toBe(409);
  expect((await sharp((await served(first.data.url)).bytes).metadata()).width).toBe(90);
});

test('a smaller, recompressed copy is recognised, unlike another picture or a plain one', async () => {
  const [owner, other] = [await server.person(), await server.person()];
  const idOf = async (person, picture) => (await upload(person, await picture.toBuffer())).data.id;
  const plain = sharp({ create: { width: 40, height: 40, channels: 3, background: 'red' } }).png();
  const originals = [await idOf(owner, scene(450).png()), await idOf(owner, plain)];
  const copy = await idOf(other, scene(450).resize(450).jpeg({ quality: 60 }));
  await idOf(other, scene(680).png());
  await idOf(other, plain);
  expect(await copiesOfPhotos(server.context().db, originals)).toEqual([copy]);
});

test('a file that is no usable photo is refused with its cause', async () => {
  const person = await server.person();
  const jpeg = await scene().jpeg().toBuffer();
  const cases = [
    [Buffer.alloc(0), 400, 'photo_format'],
    [
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
      400,
      'photo_format',
    ],
    [jpeg.subarray(0, jpeg.length / 2), 400, 'photo_damaged'],
    [Buffer.from('\0\0\0\x18ftypheic and nothing else'), 400, 'photo_damaged'],
    [await pngClaiming(11_000, 11_000), 413, 'photo_too_many_pixels'],
    [await pngClaiming(10_000, 10_000, true), 413, 'photo_too_many_pixels'],
    [await pngClaiming(29_000, 100), 413, 'photo_too_many_pixels'],
    [Buffer.alloc(MAX_PHOTO_BYTES + 1), 413, 'file_too_large'],
  ];
  for (const [bytes, status, code] of cases) {
    const answer = await upload(person, bytes);
    expect([answer.status, answer.body.code]).toEqual([status, code]);
  }
  expect((await person.post('/photos', {})).body.fields).toHaveProperty('file');
  expect(
    (await person.post('/photos', 'cut', { 'content-type': 'multipart/form-data; boundary=x' }))
      .status,
  ).toBe(400);
  expect((await served('/photos/..%2F..%2Fjoutia.db/200.webp')).status).toBe(404);
});

test('a photo that nothing shows goes after two weeks, and all go with their owner', async () => {
  const person = await server.person();
  const bytes = await scene().resize(30).png().toBuffer();
  const [shown, unused] = [(await upload(person, bytes)).data, (await upload(person, bytes)).data];
  await person.postAd({ photos: [shown.id] });
  const statusesAfter = async (days) => {
    server.skip(days * DAY_MS);
    await server.runJobs();
    return [(await served(shown.url)).status, (await served(unused.url)).status];
  };
  expect(await statusesAfter(13)).toEqual([200, 200]);
  expect(await statusesAfter(2)).toEqual([200, 404]);
  await transact(server.context(), async (write) => {
    for (const module of write.context.modules) await module.eraseUser?.(write, person.id);
  });
  expect(await statusesAfter(0)).toEqual([404, 404]);
});
