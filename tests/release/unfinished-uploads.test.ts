import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { migrateWithin } from '#server/platform/database/migrate.ts';
import { openStore } from '#server/platform/database/open-store.ts';
import { createLog } from '#server/platform/log.ts';
import { readSettings } from '#server/platform/settings.ts';
import { stockKeeper } from '#tests/support/stock-keeper.ts';
import { temporaryStore } from '#tests/support/temporary-store.ts';
import { startTestServer } from '#tests/support/test-server.ts';

const RELEASE_2 = readdirSync('server/platform/database/migrations')
  .map((file) => file.replace('.ts', ''))
  .filter((name) => name < '083');
const created_at = new Date().toISOString();
const REJECTED = {
  number: 3,
  cells: '["Vase","1-2"]',
  skip: '{"code":"price_range","values":{"price":"1-2"}}',
};
const WAITING = { number: 4, cells: '["Miroir","90"]', skip: null };

/** Each account's upload as release 2 left it. The row of an ad that it had made was deleted. */
const UPLOADS = {
  preview: { last_row: 0, published: 0, skipped: 0, rows: [{ ...REJECTED, skip: null }, WAITING] },
  running: { last_row: 3, published: 1, skipped: 1, rows: [REJECTED, WAITING] },
  done: { last_row: 3, published: 1, skipped: 1, rows: [REJECTED] },
};

async function fill(db) {
  const insert = (table, row) => db.insertInto(table).values(row).execute();
  for (const [id, { rows, ...counts }] of Object.entries(UPLOADS)) {
    const names = { id, username: id, username_key: id, email: id, email_key: id };
    const rest = { password_hash: '', role: 'user', locale: 'en-US', notification_choices: '{}' };
    await insert('users', { ...names, ...rest, email_confirmed: 0, show_phone: 0, created_at });
    await insert('csv_imports', {
      ...{
        id,
        owner_id: id,
        state: id,
        total: rows.length + counts.published,
        held: 0,
        created_at,
      },
      ...{ headers: '["Objet","Prix"]', mapping: '["title","price"]', ...counts },
    });
    await insert(
      'csv_rows',
      rows.map((row) => ({ ...row, import_id: id })),
    );
  }
  const job = { id: 'job', type: 'import-csv', payload: '"running"' };
  await insert('jobs', { ...job, attempts: 0, run_at: created_at });
}

test('uploads that release 2 left can be previewed, finished and read', async () => {
  const { environment, remove } = await temporaryStore();
  const settings = readSettings({ ...environment, LOG_LEVEL: 'error' });
  const store = await openStore(settings, createLog(settings));
  await store.transaction((db) => migrateWithin(store, db, RELEASE_2).then(() => fill(db)));
  await store.close();
  const server = await startTestServer(environment);
  onTestFinished(() => server.stop().then(remove));
  const [preview, running, done] = await Promise.all(
    Object.keys(UPLOADS).map((id) => stockKeeper(server, id)),
  );

  expect(await preview.latest()).toMatchObject({ state: 'preview', mapping: ['title', 'price'] });
  expect(await preview.apply(await preview.latest())).toMatchObject({ published: 1, skipped: 1 });
  expect(await running.latest()).toMatchObject({ state: 'done', published: 2, skipped: 1 });
  expect(await running.ads()).toMatchObject([{ title: 'Miroir', price: 90 }]);
  expect(await done.latest()).toMatchObject({
    published: 1,
    undo: null,
    rows: [{ title: 'Vase' }],
  });
  expect((await done.get('/csv/imports/done/rejected')).text).toMatch(/\n3,.*range.*Vase/);
});
