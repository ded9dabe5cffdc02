import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    create table photo_archives (
      id text primary key,
      owner_id text not null unique references users (id),
      files text not null,
      created_at text not null
    )
    `,
  );
