import { newId } from '#domain/ids.ts';
import { DAY_MS } from '#domain/timing.ts';
import { lockUser } from '#server/modules/identity/users/update-user.ts';
import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { hasPhoto, importedPhotoId, isAboutPhoto } from './imported-photo.ts';
import { digestOf, openPhotoSource, type PhotoSource } from './photo-source.ts';

const KEPT_MS = 7 * DAY_MS;

/** A photo's digest, or why it is of no use. */
type KeptFile = { name: string } & (
  | { digest: string }
  | { problem: Pick<Refusal, 'code' | 'details'> }
);

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    /** The ZIP that an account last uploaded. `files` is JSON, and their bytes are in the file store. */
    photo_archives: { id: string; owner_id: string; files: string; created_at: string };
  }
}

const keyOf = (archiveId: string, at: number) => `photo-archives/${archiveId}-${at}`;

export const removeArchiveJob: Job<{ id: string; count: number }> = {
  type: 'remove-photo-archive',
  async run(context, { id, count }) {
    await transact(context, ({ db }) =>
      db.deleteFrom('photo_archives').where('id', '=', id).execute(),
    );
    const store = fileStoreOf(context.settings);
    for (let at = 0; at < count; at++) await store.delete(keyOf(id, at));
  },
};

export async function forgetPhotoArchive(write: Write, ownerId: string): Promise<void> {
  await write.lock(`photo-archive:${ownerId}`);
  const own = write.db.deleteFrom('photo_archives').where('owner_id', '=', ownerId);
  for (const { id, files } of await own.returningAll().execute())
    await enqueue(write, removeArchiveJob, { id, count: JSON.parse(files).length });
}

/** Unpacks a ZIP into the file store, where any node finds it, in place of the account's last one. */
export async function keepPhotoArchive(
  context: Context,
  ownerId: string,
  path: string,
): Promise<number> {
  const id = newId();
  const store = fileStoreOf(context.settings);
  const source = await openPhotoSource(path);

  async function keep(name: string, at: number): Promise<KeptFile> {
    try {
      const bytes = await source.read(name);
      const digest = digestOf(bytes);
      const isKnown = await hasPhoto(
        context.db,
        ownerId,
        importedPhotoId(context, ownerId, digest),
      );
      if (!isKnown) await store.put(keyOf(id, at), bytes);
      return { name, digest };
    } catch (error) {
      if (!isAboutPhoto(error)) throw error;
      return { name, problem: { code: error.code, details: error.details } };
    }
  }

  const files: KeptFile[] = [];
  try {
    // Queued before any file is stored, so that a crash leaves none behind for good.
    await transact(context, (write) =>
      enqueue(write, removeArchiveJob, { id, count: source.names.length }, { delayMs: KEPT_MS }),
    );
    for (const [at, name] of source.names.entries()) files.push(await keep(name, at));
  } finally {
    source.close();
  }
  await transact(context, async (write) => {
    await lockUser(write, ownerId);
    await forgetPhotoArchive(write, ownerId);
    const row = { id, owner_id: ownerId, files: JSON.stringify(files), created_at: write.now };
    await write.db.insertInto('photo_archives').values(row).execute();
  });
  return files.length;
}

export async function keptPhotos(
  { db, settings }: Context,
  ownerId: string,
): Promise<PhotoSource | undefined> {
  const own = db.selectFrom('photo_archives').selectAll().where('owner_id', '=', ownerId);
  const archive = await own.executeTakeFirst();
  if (!archive) return undefined;
  const files: KeptFile[] = JSON.parse(archive.files);
  const names = files.map(({ name }) => name);
  const gone = () => new Refusal(404, 'csv_gone');
  return {
    names,
    async digest(name) {
      const file = files[names.indexOf(name)];
      if (file && 'digest' in file) return file.digest;
      throw file ? new Refusal(400, file.problem.code, file.problem.details) : gone();
    },
    async read(name) {
      const bytes = await fileStoreOf(settings).get(keyOf(archive.id, names.indexOf(name)));
      if (!bytes) throw gone();
      return bytes;
    },
  };
}
