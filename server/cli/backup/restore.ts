import type { Kysely } from 'kysely';
import {
  appliedMigrations,
  migrateWithin,
  refuseNewer,
} from '#server/platform/database/migrate.ts';
import type { Db, Row, Store } from '#server/platform/database/store.ts';
import type { FileStore } from '#server/platform/storage/file-store.ts';
import type { Counts } from './back-up.ts';
import { checkedHeader, readRecords } from './backup-file.ts';

/** One transaction: it loads the rows into the tables of their day, then migrates them. */
export async function restore(
  { store, files }: { store: Store; files: FileStore },
  path: string,
  progress: (counts: Counts) => void,
): Promise<Counts> {
  const { migrations } = await checkedHeader(path);
  refuseNewer('backup', migrations);

  return store.transaction(async (db) => {
    await migrateWithin(store, db, migrations);
    await checkEmpty(db, migrations);

    const counts = { rows: 0, files: 0 };
    const cleared = new Set<string>();
    const anyTable = db as unknown as Kysely<Record<string, Row>>;
    for await (const record of readRecords(path)) {
      if ('table' in record) {
        const { table, rows } = record;
        // Even an empty store has rows of its own: keys, recurring jobs and the first banned words.
        if (!cleared.has(table)) await anyTable.deleteFrom(table).execute();
        cleared.add(table);
        if (rows.length > 0) await anyTable.insertInto(table).values(rows).execute();
        counts.rows += rows.length;
      } else if ('file' in record) {
        await files.put(record.file, Buffer.from(record.base64, 'base64'));
        counts.files++;
      }
      progress(counts);
    }

    // Feed positions after the backup will be given out again. A new epoch tells devices so.
    await db.deleteFrom('generated_values').where('name', '=', 'feed_epoch').execute();
    await migrateWithin(store, db);
    return counts;
  });
}

async function checkEmpty(db: Db, migrationsOfBackup: string[]) {
  const advice = 'Nothing was changed. Restore into a new DATA_DIR or a new database.';
  if (await db.selectFrom('users').select('id').limit(1).executeTakeFirst()) {
    throw new Error(`The store is not empty: it has accounts. ${advice}`);
  }
  if ((await appliedMigrations(db)).length > migrationsOfBackup.length) {
    throw new Error(`The store was set up by a later version than the backup. ${advice}`);
  }
}
