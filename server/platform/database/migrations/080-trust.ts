import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    create table relations (
      user_id text not null references users (id),
      kind text not null,
      other_id text not null references users (id),
      created_at text not null,
      primary key (user_id, kind, other_id)
    );
    create index relations_to_user on relations (other_id, kind);

    create table reviews (
      id text primary key,
      conversation_id text not null references conversations (id),
      author_id text not null references users (id),
      subject_id text not null references users (id),
      author_role text not null,
      listing_title text not null,
      rating integer not null,
      text text not null,
      reply text,
      created_at text not null
    );
    create index reviews_of_user on reviews (subject_id, created_at, id);
    create index reviews_by_user on reviews (author_id);

    create table reports (
      id text primary key,
      reporter_id text not null references users (id),
      subject text not null,
      subject_id text not null,
      accused_id text not null references users (id),
      excerpt text not null,
      conversation_id text,
      reason text not null,
      details text not null,
      outcome text,
      created_at text not null,
      resolved_at text
    );
    create index reports_by_outcome on reports (outcome, created_at, id);
    create index reports_of_subject on reports (subject_id);

    create index conversations_of_seller on conversations (seller_id, created_at)
    `,
  );
