import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    'alter table push_subscriptions add column declarative integer not null default 0',
  );
