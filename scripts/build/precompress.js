import { readFile, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { builtFiles } from './built-files.js';

const COMPRESSIBLE = /\.(js|css|svg)$/;

/** Writes .br and .gz beside each text file, so that the server never compresses an asset. */
export async function precompress(directory) {
  const files = (await builtFiles(directory)).filter(({ url }) => COMPRESSIBLE.test(url));
  await Promise.all(
    files.map(async ({ file }) => {
      const content = await readFile(file);
      await writeFile(`${file}.br`, await promisify(brotliCompress)(content));
      await writeFile(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}
