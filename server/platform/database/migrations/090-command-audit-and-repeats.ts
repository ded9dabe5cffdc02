import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

/** SQLite cannot drop 'not null' from a column, so the audit log is copied to a new table. */
export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    create table audit_entries (
      id text primary key,
      actor_id text references users (id),
      action text not null,
      subject_id text,
      subject text not null,
      note text,
      created_at text not null,
      report_id text
    );
    insert into audit_entries
      select id, actor_id, action, subject_id, subject, note, created_at, report_id from audit_log;
    drop table audit_log;
    alter table audit_entries rename to audit_log;
    create index audit_log_by_time on audit_log (created_at, id);
    create index audit_log_of_subject on audit_log (subject_id);

    create index listings_by_title on listings (owner_id, title, price)
    `,
  );
