import { sql } from 'kysely';
import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

const REFUSAL = "'The credit ledger is append-only'";

const APPEND_ONLY = {
  sqlite: ['update', 'delete'].map(
    (change) => `create trigger credit_ledger_no_${change} before ${change} on credit_ledger
      begin select raise(abort, ${REFUSAL}); end`,
  ),
  postgres: [
    `create function refuse_ledger_change() returns trigger language plpgsql
      as $$ begin raise exception ${REFUSAL}; end $$`,
    `create trigger credit_ledger_no_change before update or delete on credit_ledger
      for each row execute function refuse_ledger_change()`,
  ],
};

export const up: Migration = async (db, dialect) => {
  await runSchemaSql(
    db,
    `
    alter table listings add column bumped_at text;
    alter table listings add column featured_until text;

    create table credit_ledger (
      id text primary key,
      user_id text not null,
      position integer not null,
      kind text not null,
      amount bigint not null,
      balance bigint not null check (balance >= 0),
      reference text,
      listing_id text,
      category text,
      city text,
      created_at text not null,
      unique (user_id, position),
      unique (kind, reference)
    );
    create index credit_ledger_by_time on credit_ledger (created_at, id);

    create table credit_reasons (
      entry_id text primary key,
      user_id text not null,
      reason text not null
    );
    create index credit_reasons_of_user on credit_reasons (user_id);

    create table voucher_batches (
      id text primary key,
      label text not null,
      amount bigint not null,
      count integer not null,
      redeemed integer not null,
      cancelled_at text,
      created_at text not null
    );
    create table vouchers (
      code_hash text primary key,
      batch_id text not null,
      serial text not null
    );

    create table credit_transfers (
      id text primary key,
      user_id text not null,
      amount bigint not null,
      status text not null,
      created_at text not null
    );
    create index credit_transfers_of_user on credit_transfers (user_id);
    create index credit_transfers_by_status on credit_transfers (status, created_at, id);

    create table promotions (
      id text primary key,
      listing_id text not null,
      kind text not null,
      ends_at text not null,
      stopped_at text,
      views_before integer not null,
      views_after integer
    );
    create index promotions_of_listing on promotions (listing_id)
    `,
  );
  for (const statement of APPEND_ONLY[dialect]) await sql.raw(statement).execute(db);
};
