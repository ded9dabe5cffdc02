import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

/** What nodes share through PostgreSQL, in the shapes that the two libraries expect. */
export const up: Migration = async (db, dialect) => {
  if (dialect !== 'postgres') return;
  await runSchemaSql(
    db,
    `
    create unlogged table rate_limits (
      key text primary key,
      points integer not null default 0,
      expire bigint
    );
    create unlogged table socket_io_attachments (
      id bigserial unique,
      created_at timestamptz default now(),
      payload bytea
    )
    `,
  );
};
