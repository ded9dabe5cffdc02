import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    alter table listings_to_announce add column former_price double precision;
    alter table announced_listings add column price double precision;
    alter table favourites add column last_shown text`,
  );
