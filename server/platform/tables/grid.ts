/** One way to see a file as rows of cells: a sheet of a workbook, or a text under one delimiter. */
export interface Grid {
  sheet: string | null;
  /** Its first rows, among which the header is looked for. */
  start: string[][];
  /** Every row from the top. One that is too wide has one cell more than `MAX_TABLE_COLUMNS`. */
  records(): AsyncIterable<string[]>;
}

/** How far down the header may stand, below titles and notes. */
export const MAX_HEADER_ROW = 30;

/** The number of cells up to the last one that holds something. */
export const filledWidth = (cells: string[]) =>
  cells.findLastIndex((cell) => cell !== '' && cell.trim() !== '') + 1;
