import Database from 'libsql/promise';
import type { Logger } from 'pino';
import { SECOND_MS } from '#domain/timing.ts';

const AFTER_WRITE_MS = SECOND_MS;
/**
 * The log starts again only if a write finds all of it copied. Each pass copies what was written
 * during the one before, and so is shorter.
 */
const PASSES = 3;

/** Copies the write-ahead log into the database on a thread. A commit would do it on the event loop. */
export function backgroundCheckpoints(path: string, log: Logger) {
  const connection = new Database(path, {});
  let timer: NodeJS.Timeout | undefined;
  let running: Promise<void> | undefined;

  async function checkpoint() {
    try {
      for (let pass = 0; pass < PASSES; pass++) {
        await connection.exec('pragma wal_checkpoint(passive)');
      }
    } catch (err) {
      log.warn({ err }, 'The write-ahead log could not be copied into the database');
    }
    timer = undefined;
  }

  return {
    soon() {
      timer ??= setTimeout(() => {
        running = checkpoint();
      }, AFTER_WRITE_MS).unref();
    },
    async close() {
      clearTimeout(timer);
      await running;
      connection.close();
    },
  };
}
