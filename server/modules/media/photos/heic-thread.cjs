// Runs as a thread's whole program. It shrinks the picture straight out of the decoder's memory,
// where libheif's own display() would need twice as much for a full-size RGBA copy.
const { readFileSync } = require('node:fs');
const { parentPort, workerData } = require('node:worker_threads');

const libheif = require(workerData.decoder);
const CHANNELS = 3;

/** Averages squares of pixels, as large as leaves the picture at least `minWidth` wide. */
function averaged(plane, minWidth) {
  const side = Math.max(1, Math.min(plane.height, Math.floor(plane.width / minWidth)));
  const width = Math.floor(plane.width / side);
  const height = Math.floor(plane.height / side);
  const data = new Uint8ClampedArray(width * height * CHANNELS);
  const source = plane.data;
  for (let at = 0; at < data.length; at++) {
    const pixel = Math.floor(at / CHANNELS);
    const corner =
      (Math.floor(pixel / width) * plane.stride + (pixel % width) * CHANNELS) * side +
      (at % CHANNELS);
    let sum = 0;
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) sum += source[corner + y * plane.stride + x * CHANNELS];
    }
    data[at] = sum / side ** 2;
  }
  return { data, width, height };
}

async function decode({ path, minWidth }) {
  await libheif.ready;
  const images = new libheif.HeifDecoder().decode(readFileSync(path));
  const image = images.find((candidate) => candidate.is_primary());
  if (!image) throw new Error('The file has no main image.');
  const decoded = await libheif.heif_js_decode_image2(
    image.handle,
    libheif.heif_colorspace.heif_colorspace_RGB,
    libheif.heif_chroma.heif_chroma_interleaved_RGB,
  );
  if (!decoded.channels) throw new Error(decoded.message);
  return averaged(decoded.channels[0], minWidth);
}

decode(workerData).then((pixels) => parentPort.postMessage(pixels, [pixels.data.buffer]));
