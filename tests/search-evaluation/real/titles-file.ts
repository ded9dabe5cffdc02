import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';

/** The first column of a CSV file that has a row of headers. */
export function readTitles(path: string): string[] {
  const rows: string[][] = parse(readFileSync(path), {
    bom: true,
    from: 2,
    relax_column_count: true,
  });
  return rows.flatMap(([title]) => title?.trim() || []);
}

/** Real titles belong to their writers, so judgements name them by this hash. */
export const hashOf = (title: string) =>
  createHash('sha256').update(title).digest('hex').slice(0, 8);

/** The rows of one of the tab-separated files in this folder, without its comments. */
export function readTable(name: string): string[][] {
  const text = readFileSync(`tests/search-evaluation/real/${name}`, 'utf8');
  return text
    .split('\n')
    .flatMap((line) => (line && !line.startsWith('#') ? [line.split('\t')] : []));
}
