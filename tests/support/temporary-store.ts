import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { newId } from '#domain/ids.ts';

async function administer(statement: string) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The settings of an empty store: on SQLite, or with TEST_DATABASE_URL in a new database there. */
export async function temporaryStore({ postgres = Boolean(process.env.TEST_DATABASE_URL) } = {}) {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'joutia-'));
  const database = `joutia_${newId()}`;
  if (postgres) await administer(`create database ${database}`);
  const DATABASE_URL = postgres ? new URL(database, process.env.TEST_DATABASE_URL).href : '';
  return {
    environment: { DATA_DIR, DATABASE_URL },
    async remove() {
      if (postgres) await administer(`drop database ${database} with (force)`);
      await rm(DATA_DIR, { recursive: true, force: true });
    },
  };
}
