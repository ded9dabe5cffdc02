import { createReadStream, existsSync } from 'node:fs';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { CACHE } from '../ads/batches.ts';

/** A folder of the cache, which `fill` makes unless an earlier run finished doing so. */
export async function keptFolder(name: string, fill: (folder: string) => Promise<void>) {
  const folder = join(CACHE, name);
  const mark = `${folder}.finished`;
  if (!existsSync(mark)) {
    console.error(`Making ${folder}`);
    await rm(folder, { recursive: true, force: true });
    await mkdir(folder, { recursive: true });
    await fill(folder);
    await writeFile(mark, '');
  }
  return folder;
}

/** Puts a store's files in the system's cache, as a server that has been up for a while has them. */
export async function warmed(folder: string): Promise<string> {
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || entry.parentPath.endsWith('pg_wal')) continue;
    await finished(
      createReadStream(join(entry.parentPath, entry.name), { highWaterMark: 2 ** 20 }).resume(),
    );
  }
  return folder;
}
