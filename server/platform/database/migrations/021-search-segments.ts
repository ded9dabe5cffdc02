import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

// The index is derived from the listings: the server fills these tables when it starts.
export const up: Migration = (db, dialect) =>
  runSchemaSql(
    db,
    `
    drop table if exists search_terms;
    drop table search_facets;
    drop table search_entries;

    create table search_entries (
      key ${dialect === 'sqlite' ? 'integer' : 'bigint'} primary key,
      listing_id text not null unique,
      version integer not null
    );

    create table search_log (
      id ${dialect === 'sqlite' ? 'integer primary key autoincrement' : 'bigserial primary key'},
      key bigint not null,
      entry text
    );
    ${dialect === 'sqlite' ? 'create index search_log_to_count on search_log (key)' : ''};

    create table search_segments (id integer primary key, live text);
    create table search_columns (segment integer primary key, columns text not null);
    create table search_postings (
      term text ${dialect === 'sqlite' ? '' : 'collate "C"'} not null,
      segment integer not null,
      slots text not null,
      primary key (term, segment)
    );
    create index search_postings_of_segment on search_postings (segment)`,
  );
