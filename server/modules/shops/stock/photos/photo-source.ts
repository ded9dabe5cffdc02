import { createHash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { MAX_PHOTO_ARCHIVE_UNPACKED_BYTES, MAX_PHOTO_BYTES } from '#domain/limits.ts';
import { formatOf } from '#domain/photos/photo-format.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { fileTooLarge } from '#server/platform/storage/with-upload.ts';
import { openArchive, refuseArchive } from '#server/platform/tables/archive.ts';

/** Pictures in formats that we do not read are listed too, so that their warning says why. */
const PICTURE = /\.(?:jpe?g|jfif|png|webp|avif|hei[cf]|gif|bmp|tiff?)$/i;
const HIDDEN = /(?:^|\/)(?:\.[^/]|__MACOSX\/)/;

/** The photos that came with a stock file. Both methods refuse a file that is no usable photo. */
export interface PhotoSource {
  /** Paths with '/' between folders. */
  names: string[];
  /** The same for the same bytes, whatever the file's name. */
  digest(name: string): Promise<string>;
  read(name: string): Promise<Buffer>;
}

export function digestOf(bytes: Buffer): string {
  const format = formatOf(bytes);
  if (!format || format === 'pdf') throw new Refusal(400, 'photo_format');
  return createHash('sha256').update(bytes).digest('base64url');
}

function checkSize(size: number): void {
  if (size > MAX_PHOTO_BYTES) throw fileTooLarge(MAX_PHOTO_BYTES);
}

function sourceOf(files: string[], read: PhotoSource['read'], close = () => {}) {
  const names = files.filter((name) => PICTURE.test(name) && !HIDDEN.test(name));
  if (names.length > 0)
    return { names, read, close, digest: async (name: string) => digestOf(await read(name)) };
  close();
  throw new Refusal(400, 'archive_no_photos');
}

async function openFolder(folder: string) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  // A link is not a file, so nothing outside the folder is read.
  const files = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'));
  return sourceOf(files, async (name) => {
    checkSize((await stat(join(folder, name))).size);
    return readFile(join(folder, name));
  });
}

async function openZip(path: string) {
  const { entries, close } = await openArchive(path, MAX_PHOTO_ARCHIVE_UNPACKED_BYTES);
  const byName = new Map(entries.map((entry) => [entry.name, entry]));
  async function read(name: string) {
    const entry = byName.get(name);
    if (!entry) throw new Refusal(404, 'not_found');
    checkSize(entry.size);
    return entry.read().then(buffer).catch(refuseArchive);
  }
  return sourceOf([...byName.keys()], read, close);
}

/** A folder or a ZIP. Nothing is unpacked before it is asked for, and never to a path of its own. */
export async function openPhotoSource(path: string): Promise<PhotoSource & { close(): void }> {
  return (await stat(path)).isDirectory() ? openFolder(path) : openZip(path);
}
