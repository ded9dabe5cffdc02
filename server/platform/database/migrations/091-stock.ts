import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

/** An account had one upload. It now keeps its last import beside it, so the tables are made anew. */
export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    alter table listings add column reference text;
    create unique index listings_by_reference on listings (owner_id, reference)
      where reference is not null;
    drop index listings_by_title;
    create index listings_by_change on listings (owner_id, updated_at);

    create table stock_imports (
      id text primary key,
      owner_id text not null references users (id),
      source text not null,
      state text not null,
      shown integer not null,
      headers text not null,
      file text not null,
      choices text not null,
      total integer not null,
      revision integer not null,
      stock_mark text,
      counts text not null,
      labels text not null,
      last_row integer not null,
      undone_row integer not null,
      digest text,
      created_at text not null,
      started_at text,
      touched_at text not null
    );
    create index stock_imports_of_owner on stock_imports (owner_id);
    create table stock_rows (
      import_id text not null references stock_imports (id),
      number integer not null,
      cells text not null,
      outcome text not null,
      title text not null,
      skip text,
      warnings text,
      plan text,
      primary key (import_id, number)
    );
    create index stock_rows_by_outcome on stock_rows (import_id, outcome, number);
    create index stock_rows_warned on stock_rows (import_id, number) where warnings is not null;
    create table stock_origins (
      listing_id text primary key references listings (id),
      row_key text not null,
      stamp text not null
    );
    create index stock_origins_by_row on stock_origins (row_key);
    create table stock_layouts (
      owner_id text primary key references users (id),
      layouts text not null,
      categories text not null
    );

    insert into stock_imports
      select id, owner_id, 'upload', state, 1, headers, '{}', '{"mapping":' || mapping || '}',
        total, 0, null,
        '{"published":' || published || ',"held":' || held || ',"skipped":' || skipped || '}',
        '[]', 0, 0, null, created_at, null, created_at
      from csv_imports;
    insert into stock_rows
      select import_id, number, cells, case when skip is null then 'unread' else 'skipped' end,
        '', skip, null, null
      from csv_rows;
    drop table csv_rows;
    drop table csv_imports
    `,
  );
