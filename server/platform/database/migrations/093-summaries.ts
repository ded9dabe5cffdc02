import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

/** Followers are now told by the job of saved searches, which takes over the alerts that wait. */
export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    alter table notifications add column topic text;
    alter table notifications add column gathered text;

    drop table announced_listings;
    alter table listings_to_announce add column former_content text;
    create table lowest_prices (
      listing_id text primary key references listings (id),
      price double precision not null,
      raised_at text not null
    );

    update jobs
    set type = 'send_search_alerts',
      payload = replace(replace(payload, '{"listingId":', '['), '}', ']'),
      merge_key = null
    where type = 'tell-followers'`,
  );
