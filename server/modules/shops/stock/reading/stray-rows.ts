import { fold } from '#domain/text/fold.ts';

// All patterns match folded text.
const SUBTOTAL =
  /^(?:sous[- ]?tota(?:l|ux)|sub[- ]?total|grand total|net a payer|المجموع)(?!\p{L})/u;
const TOTAL = /^(?:total|totaux|مجموع|الاجمالي)(?!\p{L})/u;
/** What follows 'Total' in a sum, and not in 'Total Quartz 5W40'. */
const SUM =
  /^\s*(?:$|[:=(]|\d+ \p{L}+$|(?:d[eu]s? )?(?:ttc|ht|tva|general|stock|page|lignes?|articles?|vehicules?|items?)\b)/u;
const TAX = /^(?:tva|vat)\s*(?:$|[:(]|(?:a )?\d+(?:[.,]\d+)? ?%$)/;
const FOOTER =
  /^(?:(?:\p{L}+ )?(?:edite|imprime|genere|exporte|arrete|mise? a jour)e? (?:le|au)|(?:printed|generated|exported|updated) (?:on|at)|طبع في|حرر في)\s*:?\s*(?:\p{L}+ )?\d|^page \d+(?: ?(?:\/|sur|of) ?\d+)?$/u;

/**
 * Whether a row's first text marks a sum or a report's footer. Any text that starts with 'Total'
 * does, in a row that lacks what the file's ads have.
 */
export function strayKind(text: string, isBare: boolean): 'total' | 'footer' | undefined {
  const folded = fold(text.slice(0, 80));
  if (FOOTER.test(folded)) return 'footer';
  const isTotal = TOTAL.test(folded) && (isBare || SUM.test(folded.replace(TOTAL, '')));
  return isTotal || SUBTOTAL.test(folded) || TAX.test(folded) ? 'total' : undefined;
}

const AMOUNT = /^\s*\p{Nd}[\p{Nd}\s.,]*\p{L}{0,4}\s*$/u;
const DELIMITERS = [';', ',', '\t', '|'];

/**
 * How many rows of a CSV file ran into this one, because a cell opened a quotation mark that a
 * later row happened to close, as with the inches of 'Ecran 24"'. Its lines then have a row's shape.
 */
export function swallowedRows(
  cells: string[],
  width: number,
  { title, price }: { title: number; price: number },
): number {
  const at = cells.findIndex((cell) => cell.includes('\n'));
  if (at < 0 || width < 2) return 0;
  const [opening = '', ...later] = (cells[at] ?? '').split('\n');
  const hasPrice = (row: string[]) => AMOUNT.test(row[price] ?? '');
  const splitsIntoRows = DELIMITERS.some((delimiter) => {
    const rows = [opening, ...later].map((line) => line.split(delimiter));
    rows[0]?.unshift(...cells.slice(0, at));
    const last = [...(rows.pop() ?? []), ...cells.slice(at + 1)];
    // A row may end at its last filled cell, so a price in its place also gives it away.
    if (at === title) return rows.some((row) => row.length >= width || hasPrice(row));
    // A description may well hold commas, so each line must have a row's cells and its price.
    const areWhole = rows.every((row) => row.length === width || String(row) === '');
    const hasAllCells = last.length === width || (last.length < width && at < width - 1);
    return areWhole && hasAllCells && hasPrice(last);
  });
  return splitsIntoRows ? later.length : 0;
}
