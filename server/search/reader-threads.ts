import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { CompiledQuery } from 'kysely';
import { BACKGROUND_PRIORITY } from '../priority/background-threads.ts';

const MOST_THREADS = 2;
/** A thread costs some 15 MB, so another starts only when this many reads are waiting. */
const LONG_LINE = 3;

// Plain source, so that it runs alike from the bundle, the dev server and the tests.
const THREAD = `
  const { parentPort, workerData } = require('node:worker_threads');
  const Database = require(workerData.sqlite);
  if (workerData.priority) require('node:os').setPriority(workerData.priority);
  const db = new Database(workerData.path);
  db.exec('pragma busy_timeout = 30000; pragma query_only = on');
  parentPort.on('message', (query) => {
    if (!query) {
      db.close();
      return parentPort.close();
    }
    try {
      parentPort.postMessage({ rows: db.prepare(query.sql).all(query.parameters) });
    } catch ({ message, code }) {
      parentPort.postMessage({ failure: { message, code } });
    }
  });
`;

/** SQLite's calls block, so searches run on threads of their own, started when first needed. */
export function readerThreads(path: string) {
  const sqlite = createRequire(import.meta.url).resolve('better-sqlite3');
  const workerData = { sqlite, path, priority: BACKGROUND_PRIORITY };
  // Rows only pass through a thread, so it needs little room for new objects.
  const options = { eval: true, workerData, resourceLimits: { maxYoungGenerationSizeMb: 3 } };
  const threads = new Set<Worker>();
  const idle: Worker[] = [];
  const waiting: (() => void)[] = [];

  async function take(): Promise<Worker> {
    const mayStart = () =>
      threads.size === 0 || (threads.size < MOST_THREADS && waiting.length >= LONG_LINE);
    while (idle.length === 0 && !mayStart()) {
      await new Promise<void>((resolve) => waiting.push(resolve));
    }
    const thread = idle.pop() ?? new Worker(THREAD, options);
    threads.add(thread);
    return thread;
  }

  async function ask(query: Pick<CompiledQuery, 'sql' | 'parameters'>) {
    const thread = await take();
    try {
      thread.postMessage(query);
      const [answer] = await once(thread, 'message');
      idle.push(thread);
      return answer;
    } catch (error) {
      // The thread has died; the next read starts another.
      threads.delete(thread);
      throw error;
    } finally {
      waiting.shift()?.();
    }
  }

  return {
    async read<Row>({ sql, parameters }: CompiledQuery<Row>): Promise<Row[]> {
      const { rows, failure } = await ask({ sql, parameters });
      if (failure) throw Object.assign(new Error(failure.message), { code: failure.code });
      return rows;
    },
    async close() {
      // Ending a thread inside a native call would crash the process, so each is asked to leave.
      for (const thread of threads) thread.postMessage(null);
      await Promise.all([...threads].map((thread) => once(thread, 'exit')));
      threads.clear();
      idle.length = 0;
    },
  };
}
