import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    create table daily_counts (
      category text not null,
      city text not null,
      day text not null,
      visitors integer not null,
      searches integer not null,
      empty_searches integer not null,
      primary key (category, city, day)
    );
    create index daily_counts_by_city on daily_counts (city, day);

    create table missed_searches (
      digest text primary key,
      words text,
      count integer not null,
      last_day text not null
    );

    drop index listings_by_time;
    create index listings_by_time on listings (created_at, id);
    create index conversations_by_time on conversations (created_at, id)
    `,
  );
