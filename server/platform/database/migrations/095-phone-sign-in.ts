import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    alter table users add column login_phone text;
    alter table users add column login_phone_proved integer not null default 0;
    alter table users add column last_seen_at text;
    alter table users add column phone_choices text;
    create index users_by_login_phone on users (login_phone) where login_phone is not null;
    create unique index users_by_proved_phone on users (login_phone) where login_phone_proved = 1;

    alter table contact_messages add column phone text;

    create table sms_codes (
      id text primary key,
      phone_hash text not null,
      address_hash text not null,
      country text not null,
      scope_hash text not null,
      code_hash text not null,
      guesses_left integer not null,
      created_at text not null
    );
    create index sms_codes_by_scope on sms_codes (scope_hash);
    create index sms_codes_by_time on sms_codes (created_at)
    `,
  );
