import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { Tally } from '#domain/search/facets.ts';
import type { FullText } from './full-text.ts';
import { insertOnce } from './insert-once.ts';

// An entry holds a number for each group of facet values. Listing ten thousand numbers and counting
// them here takes a third of the time of SQLite's GROUP BY, which sorts.

const CODE_BYTES = 6;
const MOST_REMEMBERED = 50_000;

export function facetCode(values: string): number {
  return createHash('sha256').update(values).digest().readUIntBE(0, CODE_BYTES);
}

/** A car's details together are nearly unique to it. Two at a time, they recur and count fast. */
export function inPairs(lines: string): string[] {
  return lines.match(/[^\n]+(\n[^\n]+)?/g) ?? [];
}

export const addFacetValues = insertOnce(({ db }, groups) =>
  db
    .insertInto('search_facets')
    .values(groups.map((lines) => ({ code: facetCode(lines), lines })))
    .onConflict((conflict) => conflict.doNothing())
    .execute(),
);

/** A code means the same in every store, so one memory serves them all. */
const linesByCode = new Map<number, string>();

function countCodes(list: string): Map<number, number> {
  const counts = new Map<number, number>();
  let code = 0;
  for (let at = 0; at <= list.length; at += 1) {
    const digit = list.charCodeAt(at) - 48;
    if (digit >= 0) {
      code = code * 10 + digit;
    } else if (code > 0) {
      counts.set(code, (counts.get(code) ?? 0) + 1);
      code = 0;
    }
  }
  return counts;
}

/** `list` holds codes parted by spaces. */
export async function talliesOf(fullText: FullText, list: string): Promise<Tally[]> {
  if (linesByCode.size > MOST_REMEMBERED) linesByCode.clear();
  const counts = countCodes(list);
  const tallies: Tally[] = [];
  const unknown: number[] = [];
  for (const [code, count] of counts) {
    const values = linesByCode.get(code);
    if (values === undefined) unknown.push(code);
    else tallies.push({ values, count });
  }
  if (unknown.length === 0) return tallies;

  const codes = sql.raw(unknown.join());
  const rows = await fullText.read(sql<{ code: number; lines: string }>`
    select code, lines from search_facets where code in (${codes})`);
  for (const { code, lines } of rows) {
    linesByCode.set(code, lines);
    tallies.push({ values: lines, count: counts.get(code) ?? 0 });
  }
  return tallies;
}
