import { sql } from 'kysely';
import type { Db } from './store.ts';

/** Runs statements that are separated by semicolons. For migrations, whose SQL holds no values. */
export async function runSchemaSql(db: Db, script: string): Promise<void> {
  for (const statement of script.split(';')) {
    if (statement.trim()) await sql.raw(statement).execute(db);
  }
}
