import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    create table push_subscriptions (
      session_id text primary key references sessions (id) on delete cascade,
      endpoint text not null,
      p256dh text not null,
      auth text not null,
      user_agent text not null,
      created_at text not null
    );
    create unique index push_subscriptions_by_endpoint on push_subscriptions (endpoint)
    `,
  );
