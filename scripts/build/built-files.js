import { readdir } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';

/** Every file of the built client that a browser may ask for, with its address. */
export async function builtFiles(directory) {
  const entries = await readdir(directory, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((file) => ({ file, url: `/${relative(directory, file).split(sep).join('/')}` }))
    .filter(({ url }) => !url.startsWith('/.'));
}
