import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

// Inline, so that the thread starts the same from the sources and from the built server.
const THREAD = `
  const { parentPort, workerData } = require('node:worker_threads');
  const buffer = require('node:fs').readFileSync(workerData.path);
  require(workerData.decoder)({ buffer }).then((image) => parentPort.postMessage(image, [image.data.buffer]));
`;
const TIMEOUT_MS = 60_000;

interface Rgba {
  width: number;
  height: number;
  data: Uint8ClampedArray;
}

/**
 * Upright pixels of an iPhone photo, which sharp's own build cannot decode.
 * One thread per photo: WebAssembly blocks while it works and never gives memory back.
 */
export async function decodeHeic(path: string): Promise<Rgba> {
  const decoder = createRequire(import.meta.url).resolve('heic-decode');
  // The decoder prints its complaints, which must stay out of the server's log.
  const thread = new Worker(THREAD, {
    eval: true,
    workerData: { path, decoder },
    execArgv: [],
    stdout: true,
  });
  try {
    const [image] = await once(thread, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return image;
  } finally {
    await thread.terminate();
  }
}
