import {
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';
import pg from 'pg';
import { isPrepared } from './prepared.ts';
import type { Db } from './store.ts';

export type RunQuery = (query: CompiledQuery) => Promise<QueryResult<unknown>>;

/** Rises when a migration, perhaps another node's, has changed the columns of a statement. */
let schemaVersion = 0;

/** Running the query again mends it. */
export function isOutdatedStatement(error: unknown): boolean {
  return error instanceof pg.DatabaseError && error.routine === 'RevalidateCachedQuery';
}

export async function runOn(client: pg.Pool | pg.PoolClient, query: CompiledQuery) {
  const name = isPrepared(query) ? `${schemaVersion}.${query.statementId}` : undefined;
  try {
    const answer = await client.query({ name, text: query.sql, values: [...query.parameters] });
    return { rows: answer.rows ?? [], numAffectedRows: BigInt(answer.rowCount ?? 0) };
  } catch (error) {
    if (isOutdatedStatement(error)) schemaVersion++;
    throw error;
  }
}

/**
 * Queries that are asked for in one turn of the event loop leave in one packet. Those whose answer
 * nobody awaits stay for the next that somebody does.
 */
export function runPipelined(client: pg.PoolClient, query: CompiledQuery, isAwaited = true) {
  const { stream } = client.connection;
  if (!stream.writableCorked) stream.cork();
  if (isAwaited) process.nextTick(() => stream.uncork());
  return runOn(client, query);
}

/** Kysely's own driver waits for each answer before it sends the next query. */
class PassingDriver extends DummyDriver {
  constructor(private readonly run: RunQuery) {
    super();
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return { executeQuery: this.run, streamQuery: unsupported } as DatabaseConnection;
  }

  override async beginTransaction() {
    unsupported();
  }
}

function unsupported(): never {
  throw new Error("Use the store's `transaction` or `snapshot`.");
}

const adapter = new PostgresAdapter();
const compiler = new PostgresQueryCompiler();

export function postgresDb(run: RunQuery): Db {
  return new Kysely({
    dialect: {
      createAdapter: () => adapter,
      createQueryCompiler: () => compiler,
      createIntrospector: (db) => new PostgresIntrospector(db),
      createDriver: () => new PassingDriver(run),
    },
  });
}
