import { sql } from 'kysely';
import { fold } from '#domain/text/fold.ts';
import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = async (db) => {
  await runSchemaSql(
    db,
    `
    alter table users add column suspension_reason text;
    alter table users add column name_key text;
    alter table audit_log add column report_id text;
    create index audit_log_of_subject on audit_log (subject_id);
    create index reports_of_reporter on reports (reporter_id);
    create index reports_of_accused on reports (accused_id);
    create index reports_by_closing on reports (resolved_at, id);

    update client_writes set result = 'null'
      where call like 'POST /api/messages/conversation/%' or call like 'PATCH /api/admin/users/%'
    `,
  );
  const named = sql<{
    id: string;
    name: string;
  }>`select id, name from users where name is not null`;
  for (const { id, name } of (await named.execute(db)).rows) {
    await sql`update users set name_key = ${fold(name)} where id = ${id}`.execute(db);
  }
};
