import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import type { SharpOptions } from 'sharp';
import { MINUTE_MS } from '#domain/timing.ts';
import { LARGEST_BOX } from './render-sizes.ts';
import program from './resize-process.cjs?raw';

/**
 * A smaller copy of a costly picture, made by a process of its own. The C allocator keeps what
 * each of our threads has once used, so a few such pictures would leave the server large for good.
 */
export async function resizeApart(path: string, reading: SharpOptions): Promise<Buffer> {
  const library = createRequire(import.meta.url).resolve('sharp');
  const task = JSON.stringify({ library, path, reading, box: LARGEST_BOX });
  const { stdout } = await promisify(execFile)(process.execPath, ['--eval', program, task], {
    encoding: 'buffer',
    maxBuffer: Number.POSITIVE_INFINITY,
    timeout: 2 * MINUTE_MS,
  });
  return stdout;
}
