import { execFile } from 'node:child_process';
import { open } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { finished, pipeline } from 'node:stream/promises';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { promisify } from 'node:util';
import { MAX_TABLE_COLUMNS, MAX_WORKBOOK_UNPACKED_BYTES } from '#domain/limits.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import { Refusal } from '../refusal.ts';
import { openArchive, refuseArchive } from './archive.ts';
import { type Grid, MAX_HEADER_ROW } from './grid.ts';
import { checkRepeatedCells } from './repeated-cells.ts';
import program from './workbook-process.cjs?raw';

const ZIP_SIGNATURE = '504b0304';
const XLS_SIGNATURE = 'd0cf11e0';
const HEAP_MB = 768;
const ROWS_PER_TURN = 500;

let lastRun: Promise<unknown> = Promise.resolve();

/**
 * The library holds a whole workbook in memory and never yields. So it runs in a process of its
 * own, with limits of memory and time, and for one workbook at a time.
 */
function runApart(path: string | undefined, input: AsyncIterable<string> | string[]) {
  const library = createRequire(import.meta.url).resolve('@e965/xlsx');
  const task = JSON.stringify({ library, path, maxColumns: MAX_TABLE_COLUMNS });
  const run = lastRun.then(async () => {
    const running = promisify(execFile)(
      process.execPath,
      [`--max-old-space-size=${HEAP_MB}`, '--eval', program, task],
      { encoding: 'buffer', maxBuffer: MAX_WORKBOOK_UNPACKED_BYTES, timeout: 2 * MINUTE_MS },
    );
    const { stdin } = running.child;
    const [{ stdout }] = await Promise.all([running, stdin && pipeline(input, stdin)]);
    return stdout;
  });
  lastRun = Promise.allSettled([run]);
  return run;
}

async function signatureOf(path: string): Promise<string> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  return buffer.toString('hex');
}

export async function isWorkbook(path: string): Promise<boolean> {
  return [ZIP_SIGNATURE, XLS_SIGNATURE].includes(await signatureOf(path));
}

/** Unpacks every part to nowhere, since the library does not hold a part to its stated size. */
async function checkUnpackedSize(path: string): Promise<void> {
  const archive = await openArchive(path, MAX_WORKBOOK_UNPACKED_BYTES);
  try {
    for (const { name, read } of archive.entries) {
      const part = await read();
      await (name === 'content.xml' ? checkRepeatedCells(part) : finished(part.resume()));
    }
  } finally {
    archive.close();
  }
}

function refuseUnread(error: Error & { signal?: string; code?: unknown; stderr?: Buffer }): never {
  if ('syscall' in error) throw error;
  if (error.signal || error.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER')
    throw new Refusal(413, 'workbook_too_large');
  const isLocked = /^Error: .*(?:password|encrypt)/im.test(String(error.stderr));
  throw new Refusal(400, isLocked ? 'archive_locked' : 'csv_workbook');
}

function* recordsIn(lines: Buffer): Generator<string[]> {
  for (let from = 0; from < lines.length; ) {
    const to = lines.indexOf('\n', from) + 1;
    yield JSON.parse(lines.toString('utf8', from, to));
    from = to;
  }
}

function gridOf(sheet: string, lines: Buffer): Grid {
  const start: string[][] = [];
  for (const cells of recordsIn(lines)) if (start.push(cells) === MAX_HEADER_ROW) break;
  async function* records() {
    let count = 0;
    for (const cells of recordsIn(lines)) {
      yield cells;
      if (++count % ROWS_PER_TURN === 0) await letOthersRun();
    }
  }
  return { sheet, start, records };
}

/** The sheets of an .xlsx, .ods or .xls file that are neither hidden nor empty. */
export async function workbookGrids(path: string): Promise<Grid[]> {
  if ((await signatureOf(path)) === ZIP_SIGNATURE)
    await checkUnpackedSize(path).catch(refuseArchive);
  const output = await runApart(path, []).catch(refuseUnread);
  const grids: Grid[] = [];
  for (let from = 0; from < output.length; ) {
    const firstRow = output.indexOf('\n', from) + 1;
    // Only a sheet's name starts a line with a quotation mark.
    const end = output.indexOf('\n"', from) + 1 || output.length;
    const name = JSON.parse(output.toString('utf8', from, firstRow));
    if (end > firstRow) grids.push(gridOf(name, output.subarray(firstRow, end)));
    from = end;
  }
  return grids;
}

/** An .xlsx file of one sheet. A text is stored as text, whatever it looks like. */
export function writeWorkbook(rows: AsyncIterable<(string | number)[]>): Promise<Buffer> {
  async function* lines() {
    for await (const cells of rows) yield `${JSON.stringify(cells)}\n`;
  }
  return runApart(undefined, lines());
}
