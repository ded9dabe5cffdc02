import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    create table listing_views (
      listing_id text not null references listings (id),
      day text not null,
      views integer not null,
      primary key (listing_id, day)
    );
    create table expiry_reminders (
      listing_id text primary key references listings (id),
      published_at text not null
    )
    `,
  );
