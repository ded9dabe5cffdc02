import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';

/**
 * A backup is gzipped JSON lines: a header, the rows of each table, the files, and an end mark.
 * It holds no SQL, so either database can load it. gzip's checksum and the end mark show damage.
 */
const recordSchema = z.union([
  z.object({ joutiaBackup: z.literal(1), createdAt: z.string(), migrations: z.array(z.string()) }),
  z.object({
    table: z.string().regex(/^[a-z_]+$/),
    rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
  }),
  z.object({ file: z.string(), base64: z.string() }),
  z.object({ end: z.literal(true) }),
]);
export type BackupRecord = z.infer<typeof recordSchema>;

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

// Later versions of Node also end a line at these two separators, which JSON leaves as they are.
function lineOf(record: BackupRecord): string {
  const json = JSON.stringify(record);
  return `${json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029')}\n`;
}

/** The file appears whole or not at all, and only its owner can read it. */
export async function writeRecords(path: string, records: AsyncIterable<BackupRecord>) {
  const unfinished = `${path}.${process.pid}.part`;
  async function* lines() {
    for await (const record of records) yield lineOf(record);
  }
  // By default a signal would end the process at once, and leave the unfinished file.
  const interruption = new AbortController();
  const interrupt = () => interruption.abort();
  for (const name of ENDING_SIGNALS) process.once(name, interrupt);
  try {
    const file = createWriteStream(unfinished, { mode: 0o600, flush: true });
    await pipeline(lines(), createGzip({ level: 3 }), file, { signal: interruption.signal });
    await rename(unfinished, path);
  } catch (error) {
    throw interruption.signal.aborted ? new Error('Interrupted. No backup was written.') : error;
  } finally {
    for (const name of ENDING_SIGNALS) process.off(name, interrupt);
    await rm(unfinished, { force: true });
  }
}

export async function* readRecords(path: string): AsyncIterable<BackupRecord> {
  const file = createReadStream(path);
  const input = file.pipe(createGunzip());
  file.on('error', (error) => input.destroy(error));
  try {
    for await (const line of createInterface({ input })) yield recordSchema.parse(JSON.parse(line));
  } catch (cause) {
    const cannotOpen = cause instanceof Error && 'syscall' in cause;
    throw cannotOpen ? cause : damaged(path);
  } finally {
    file.destroy();
  }
}

/** Reads the whole file, so that a damaged one is refused before anything is changed. */
export async function checkedHeader(path: string) {
  let first: BackupRecord | undefined;
  let last: BackupRecord | undefined;
  for await (const record of readRecords(path)) {
    first ??= record;
    last = record;
  }
  if (!first || !last || !('joutiaBackup' in first && 'end' in last)) throw damaged(path);
  return first;
}

function damaged(path: string): Error {
  return new Error(`${path} is damaged, cut short or not a Joutia backup. Nothing was changed.`);
}
