import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

// Tables named search_… are derived from the others, and rebuild themselves when they are empty.
const FULL_TEXT = {
  sqlite: `
    create virtual table search_terms using fts5 (
      terms, content = '', contentless_delete = 1, detail = none,
      tokenize = "ascii tokenchars '#~+:=_'"
    )`,
  postgres: `
    alter table search_entries add column terms tsvector;
    alter table search_entries alter column terms set statistics 1000;
    create index search_entries_by_term on search_entries using gin (terms)
      with (gin_pending_list_limit = 256)`,
};

export const up: Migration = (db, dialect) =>
  runSchemaSql(
    db,
    `
    create table search_entries (
      key ${dialect === 'sqlite' ? 'integer' : 'bigint'} primary key,
      listing_id text not null unique,
      version integer not null,
      price double precision,
      general bigint not null,
      place bigint not null,
      details text not null,
      numbers ${dialect === 'sqlite' ? 'text' : 'jsonb'} not null
    );
    ${FULL_TEXT[dialect]};

    create table search_facets (code bigint primary key, lines text not null);

    create table search_words (
      word text primary key,
      head text not null,
      tail text not null,
      sound text not null
    );
    create index search_words_by_head on search_words (head, word);
    create index search_words_by_tail on search_words (tail, word);
    create index search_words_by_sound on search_words (sound, word);

    create table synonyms (id text primary key, words text not null, created_at text not null);

    create table saved_searches (
      id text primary key,
      user_id text not null references users (id),
      query text not null,
      created_at text not null
    );
    create index saved_searches_of_user on saved_searches (user_id, created_at, id);

    create table search_anchors (
      saved_search_id text not null references saved_searches (id) on delete cascade,
      term text not null,
      version integer not null,
      primary key (saved_search_id, term)
    );
    create index search_anchors_by_term on search_anchors (term);

    create table listings_to_announce (listing_id text primary key);
    create table announced_listings (
      user_id text not null references users (id),
      listing_id text not null,
      primary key (user_id, listing_id)
    )`,
  );
