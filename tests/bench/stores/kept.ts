import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CACHE } from '../ads/batches.ts';

/** A folder of the cache, which `fill` makes unless an earlier run finished doing so. */
export async function keptFolder(name: string, fill: (folder: string) => Promise<void>) {
  const folder = join(CACHE, name);
  const finished = `${folder}.finished`;
  if (!existsSync(finished)) {
    console.error(`Making ${folder}`);
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { recursive: true });
    await fill(folder);
    await writeFile(finished, '');
  }
  return folder;
}
