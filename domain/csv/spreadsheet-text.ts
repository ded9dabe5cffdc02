/** Without this mark, spreadsheets read UTF-8 as a legacy code page. */
export const BYTE_ORDER_MARK = '\ufeff';

// An apostrophe makes a spreadsheet take the cell as text. A text that already starts with
// apostrophes before such a sign gets one more, so that reading it back is never in doubt.
const FORMULA = /^'*[=+\-@\t\r]/;

/** One line of CSV that no spreadsheet will run as a formula. */
export function csvLine(cells: (string | number)[]): string {
  const quoted = cells.map((cell) => {
    const text = FORMULA.test(String(cell)) ? `'${cell}` : String(cell);
    // Semicolons and tabs too: a spreadsheet may split on them, which would start a new cell.
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${quoted.join(',')}\r\n`;
}

/** A cell as it was before `csvLine` guarded it. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
