import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    alter table users add column shop text;
    alter table users add column shop_handle text;
    alter table users add column pro integer not null default 0;
    create unique index users_by_shop_handle on users (shop_handle) where shop_handle is not null;

    alter table messages add column automatic integer not null default 0;

    create table contact_taps (
      seller_id text not null references users (id),
      day text not null,
      listing_id text not null,
      calls integer not null,
      whatsapp integer not null,
      primary key (seller_id, day, listing_id)
    );
    create index contact_taps_of_listing on contact_taps (listing_id, day)
    `,
  );
