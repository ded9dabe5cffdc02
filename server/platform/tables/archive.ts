import { isUtf8 } from 'node:buffer';
import type { Readable } from 'node:stream';
import { type Entry, openPromise } from 'yauzl';
import { MAX_ARCHIVE_ENTRIES } from '#domain/limits.ts';
import { Refusal } from '../refusal.ts';

export interface ArchiveEntry {
  name: string;
  size: number;
  /** Fails as soon as the entry proves larger than its `size`. */
  read(): Promise<Readable>;
}

export interface Archive {
  entries: ArchiveEntry[];
  close(): void;
}

/** Our own words for a failure of the ZIP reader. A failure of the disk stays what it is. */
export function refuseArchive(error: Error): never {
  if (error instanceof Refusal || 'syscall' in error) throw error;
  const [, name] = /^(?:absolute|invalid relative) path: (.*)/s.exec(error.message) ?? [];
  throw name
    ? new Refusal(400, 'archive_outside', { values: { name: name.slice(0, 100) } })
    : new Refusal(400, 'archive_damaged');
}

/** Lists the files of a ZIP without unpacking any, and refuses one that would unpack too far. */
export async function openArchive(path: string, maxUnpackedBytes: number): Promise<Archive> {
  const zip = await openPromise(path, { autoClose: false }).catch(refuseArchive);

  async function list(): Promise<Entry[]> {
    if (zip.entryCount > MAX_ARCHIVE_ENTRIES)
      throw new Refusal(413, 'archive_too_many', { values: { max: MAX_ARCHIVE_ENTRIES } });
    const files: Entry[] = [];
    let bytes = 0;
    for await (const entry of zip.eachEntry()) {
      bytes += entry.uncompressedSize;
      if (bytes > maxUnpackedBytes) {
        const values = { megabytes: maxUnpackedBytes / 1024 / 1024 };
        throw new Refusal(413, 'archive_too_large', { values });
      }
      if (entry.isEncrypted()) throw new Refusal(400, 'archive_locked');
      if (!entry.fileName.endsWith('/')) files.push(entry);
    }
    return files;
  }

  const files = await list().catch((error) => {
    zip.close();
    return refuseArchive(error);
  });
  const entries = files.map((entry) => ({
    name: nameOf(entry),
    size: entry.uncompressedSize,
    read: () => zip.openReadStreamPromise(entry),
  }));
  return { entries, close: () => zip.close() };
}

/** macOS and Linux write names in UTF-8 without setting the flag that says so. */
function nameOf({ fileName, fileNameRaw }: Entry): string {
  return isUtf8(fileNameRaw) ? fileNameRaw.toString().replaceAll('\\', '/') : fileName;
}
