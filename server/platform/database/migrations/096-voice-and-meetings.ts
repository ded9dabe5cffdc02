import { runSchemaSql } from '../schema-sql.ts';
import type { Db } from '../store.ts';

export function up(db: Db): Promise<void> {
  return runSchemaSql(
    db,
    `
    create table voices (
      id text primary key,
      owner_id text not null references users (id),
      seconds double precision not null,
      sent integer not null,
      export_key text not null,
      created_at text not null
    );
    create index voices_of_owner on voices (owner_id);
    create index voices_unsent on voices (created_at) where sent = 0;

    create table voice_uses (
      voice_id text not null references voices (id) on delete cascade,
      conversation_id text not null references conversations (id),
      primary key (voice_id, conversation_id)
    );

    alter table conversations add column meeting text;
    alter table conversations add column reminded_meeting_id text
    `,
  );
}
