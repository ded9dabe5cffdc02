import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import program from './heic-thread.cjs?raw';
import { LARGEST_WIDTH, type Pixels } from './render-sizes.ts';

const TIMEOUT_MS = 60_000;

/**
 * Upright pixels of an iPhone photo, which sharp's own build cannot decode.
 * One thread per photo: WebAssembly blocks while it works and never gives memory back.
 */
export async function decodeHeic(path: string): Promise<Pixels> {
  const decoder = createRequire(import.meta.url).resolve('libheif-js/wasm-bundle');
  const workerData = { path, decoder, minWidth: LARGEST_WIDTH };
  // The decoder prints its complaints, which must stay out of the server's log.
  const thread = new Worker(program, { eval: true, workerData, execArgv: [], stdout: true });
  try {
    const [pixels] = await once(thread, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    return pixels;
  } finally {
    await thread.terminate();
  }
}
