import type { Migration } from '../migrate.ts';
import { runSchemaSql } from '../schema-sql.ts';

export const up: Migration = (db) =>
  runSchemaSql(
    db,
    `
    drop index photos_by_fingerprint;
    create index photos_by_quarter_1 on photos (substr(fingerprint, 1, 4));
    create index photos_by_quarter_2 on photos (substr(fingerprint, 5, 4));
    create index photos_by_quarter_3 on photos (substr(fingerprint, 9, 4));
    create index photos_by_quarter_4 on photos (substr(fingerprint, 13, 4))
    `,
  );
