import { sql } from 'kysely';
import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

/** A model-written start, which moderators extend. */
const BANNED_WORDS = [
  ...['cocaine', 'hashish', 'haschich', 'cannabis', 'karkoubi', 'kalashnikov', 'viagra'],
  ...['western union', 'moneygram', 'fake passport', 'faux passeport', 'faux billets'],
  ...['كوكايين', 'حشيش', 'قرقوبي', 'مخدرات', 'سلاح ناري', 'جواز مزور'],
];

export const up: Migration = async (db) => {
  await runSchemaSql(
    db,
    `
    create table banned_words (id text primary key, word text not null);

    create table listing_texts (
      listing_id text primary key references listings (id),
      owner_id text not null,
      fingerprint text not null
    );
    create index listing_texts_by_fingerprint on listing_texts (fingerprint, owner_id);

    create table queue_waits (day text not null, minutes integer not null);

    create index listings_waiting on listings (updated_at, id) where status = 'pending';
    create index listings_taken_down on listings (updated_at, id) where taken_down = 1;
    create index listings_by_time on listings (created_at);
    create index users_by_time on users (created_at, id);
    create index messages_by_time on messages (created_at)
    `,
  );
  const rows = BANNED_WORDS.map((word, index) => sql`(${`first${index}`}, ${word})`);
  await sql`insert into banned_words (id, word) values ${sql.join(rows)}`.execute(db);
};
