import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    create table csv_imports (
      id text primary key,
      owner_id text not null unique references users (id),
      state text not null,
      headers text not null,
      mapping text not null,
      total integer not null,
      last_row integer not null,
      published integer not null,
      held integer not null,
      skipped integer not null,
      created_at text not null
    );
    create table csv_rows (
      import_id text not null references csv_imports (id) on delete cascade,
      number integer not null,
      cells text not null,
      skip text,
      primary key (import_id, number)
    )
    `,
  );
