import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    alter table listings add column reference text;
    create unique index listings_by_reference on listings (owner_id, reference)
      where reference is not null
    `,
  );
