import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, readdir, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { checkedKey, type FileStore, StorageError } from './file-store.ts';

function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code));
}

async function flush(path: string, bytes?: Uint8Array): Promise<void> {
  const file = await open(path, bytes ? 'wx' : 'r');
  try {
    if (bytes) await file.writeFile(bytes);
    await file.sync();
  } finally {
    await file.close();
  }
}

export function diskStore(root: string): FileStore {
  const pathOf = (key: string) => join(root, checkedKey(key));

  async function* keysUnder(prefix: string): AsyncIterable<string> {
    for (const entry of await readdir(join(root, prefix), { withFileTypes: true })) {
      if (entry.isDirectory()) yield* keysUnder(`${prefix}${entry.name}/`);
      else if (!entry.name.startsWith('.')) yield prefix + entry.name;
    }
  }

  return {
    async put(key, bytes) {
      const path = pathOf(key);
      const folder = dirname(path);
      const partial = join(folder, `.${randomUUID()}`);
      try {
        await mkdir(folder, { recursive: true });
        await flush(partial, bytes);
        await rename(partial, path);
        // The new name survives a power cut only once its folder is flushed, which Windows cannot do.
        if (process.platform !== 'win32') await flush(folder);
      } catch (error) {
        if (existsSync(partial)) await rm(partial);
        // A full disk keeps its own error code, which every caller already words.
        if (!hasCode(error, 'EACCES', 'EPERM', 'EROFS')) throw error;
        throw new StorageError(
          `${root} cannot be written. Check its owner and permissions.`,
          error,
        );
      }
    },

    async get(key) {
      try {
        return await readFile(pathOf(key));
      } catch (error) {
        if (hasCode(error, 'ENOENT')) return undefined;
        throw error;
      }
    },

    delete: async (key) => rm(pathOf(key), { force: true }),

    async *list() {
      if (existsSync(root)) yield* keysUnder('');
    },
  };
}
