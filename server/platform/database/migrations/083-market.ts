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
    alter table listings add column district text;
    create index listings_in_unknown_places on listings (city, locality) where locality is not null;
    update csv_rows set skip = replace(skip, '"price_rials"', '"price_small_unit"') where skip is not null
    `,
  );
