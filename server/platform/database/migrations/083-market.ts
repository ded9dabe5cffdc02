import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    create table market (
      id integer primary key,
      version text not null,
      content text not null
    );
    alter table listings add column district text
    `,
  );
