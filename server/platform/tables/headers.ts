import { MAX_TABLE_COLUMNS } from '#domain/limits.ts';
import { nameKey } from '#domain/text/names.ts';
import type { Grid } from './grid.ts';

const MAX_HEADER_LENGTH = 80;
const NUMBER = /^\s*\p{Nd}[\p{Nd}\s.,]*\p{L}{0,5}\s*$/u;

/** What kind of table is expected. */
export interface TableKind {
  /** The field that each of these headers names, or null. */
  fieldsOf(headers: string[]): (string | null)[];
  /** The one column that such a table must have. */
  mainField: string;
}

export interface FoundHeader {
  grid: Grid;
  /** Its place among the rows, from 0. */
  index: number;
  /** Whether it names fields that we know, and is not merely the first full row. */
  isKnown: boolean;
}

const filled = (cells: string[]) => cells.filter((cell) => cell.trim());

function knownCount(cells: string[], { fieldsOf, mainField }: TableKind): number {
  const known = fieldsOf(cells.map((cell) => cell.slice(0, MAX_HEADER_LENGTH))).filter(Boolean);
  // One known word may be a chance value in a row of data, unless it is the main one.
  return known.length > 1 || known[0] === mainField ? known.length : 0;
}

/** The grid and the row under which the most columns are known, or failing that, filled. */
export function findHeader(grids: Grid[], kind: TableKind): FoundHeader | undefined {
  let best: FoundHeader | undefined;
  let bestScore = 0;
  for (const grid of grids) {
    for (const [index, cells] of grid.start.entries()) {
      const known = knownCount(cells, kind);
      const score = known * MAX_TABLE_COLUMNS || Math.min(filled(cells).length, 3);
      if (score > bestScore) [best, bestScore] = [{ grid, index, isKnown: known > 0 }, score];
      // A later header that knows more columns must not make us pass over the rows before it.
      if (known > 1 && startsTable(cells, grid.start[index + 1], kind)) break;
    }
  }
  return best;
}

function startsTable(cells: string[], next: string[] = [], kind: TableKind): boolean {
  return kind.fieldsOf(cells).includes(kind.mainField) && next.some((cell) => NUMBER.test(cell));
}

/** A header has no numbers, so a row of unknown words with one is taken for data. */
export function looksLikeData({ grid, index, isKnown }: FoundHeader): boolean {
  return !isKnown && (grid.start[index] ?? []).some((cell) => NUMBER.test(cell));
}

/** Makes the test for a header further down: the first one's names in any order, or known ones. */
export function laterHeaderTest(first: string[], kind: TableKind): (cells: string[]) => boolean {
  const names = new Set(first.map(nameKey));
  return (cells) => {
    if (cells.some((cell) => cell.length > MAX_HEADER_LENGTH || NUMBER.test(cell))) return false;
    const texts = filled(cells);
    if (texts.length < 2) return false;
    if (texts.every((text) => names.has(nameKey(text)))) return true;
    const known = kind.fieldsOf(texts).filter(Boolean);
    return known.includes(kind.mainField) && known.length >= Math.max(2, texts.length / 2);
  };
}

/**
 * For each column of a later header, its place among `headers`: that of the same name, or else of
 * the same meaning. A column that is new is added to `headers`.
 */
export function alignColumns(headers: string[], later: string[], kind: TableKind): number[] {
  const taken = new Set<number>();
  function claim(keys: (string | null)[], key: string | null | undefined) {
    const at = keys.findIndex((each, column) => each === key && !taken.has(column));
    taken.add(at);
    return at < 0 ? undefined : at;
  }
  const [names, fields] = [headers.map(nameKey), kind.fieldsOf(headers)];
  const laterFields = kind.fieldsOf(later);
  return later
    .map((name) => claim(names, nameKey(name)))
    .map((at, column) => at ?? claim(fields, laterFields[column] ?? undefined))
    .map((at, column) => at ?? headers.push(later[column] ?? '') - 1);
}

/** A, B, … Z, AA: what a spreadsheet calls the column. */
export function columnLetters(at: number): string {
  const last = String.fromCharCode(65 + (at % 26));
  return at < 26 ? last : columnLetters(Math.floor(at / 26) - 1) + last;
}
