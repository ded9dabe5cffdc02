import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    alter table notifications add column sender_id text;
    create index notifications_by_sender on notifications (sender_id) where sender_id is not null;

    create table reset_tokens (
      token_hash text primary key,
      user_id text not null references users (id),
      expires_at text not null
    );
    create index reset_tokens_of_user on reset_tokens (user_id);

    create table contact_messages (
      id text primary key,
      user_id text references users (id),
      name text not null,
      email text not null,
      topic text not null,
      message text not null,
      locale text not null,
      created_at text not null,
      handled_at text
    );
    create index contact_messages_by_time on contact_messages (created_at, id)
    `,
  );
