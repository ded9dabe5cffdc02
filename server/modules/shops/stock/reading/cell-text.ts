import { unguarded } from '#domain/csv/spreadsheet-text.ts';

const MISSING = /^(?:n\/a|#n\/a|nan|null|undefined|[-–—]+)$/i;
const FORMULA_ERROR = /^#(?:ref!|val(?:ue|eur)!|div\/0!|n(?:ame|om)\?|num!|nombre!|null?!|n\/a)$/i;
/** A replacement mark, UTF-8 read as Windows-1252, or Arabic read as Windows-1252. */
const GARBLED = /\ufffd|Ã[©¨§ª´®¢]|Ø[§¨ª±]Ù|[À-ÿ]{4}/;
const HTML =
  /<\/?(?:p|br|div|span|[ou]l|li|h[1-6]|b|i|u|em|strong|a|img|table|font|script|style)(?:\s[^<>]*)?\/?>|&(?:[a-z]{2,8}|#\d+|#x[\da-f]+);/i;
/** Parsing more would hold up the server, for a text that is too long in any case. */
const MAX_HTML_LENGTH = 100_000;

export function cleaned(cell: string): string {
  return unguarded(cell.replaceAll('\0', '').replace(/\r\n?/g, '\n').trim()).trim();
}

/** Whether a cell is a program's way of saying that it has no value. */
export const isMissing = (text: string) => MISSING.test(text);
export const isFormulaError = (text: string) => FORMULA_ERROR.test(text);
export const isGarbled = (text: string) => GARBLED.test(text);

/** Programs write 78000 as '7.8E+04'. */
export function withoutExponent(text: string): string {
  if (!/^\d+(?:[.,]\d+)?e[+-]?\d+$/i.test(text)) return text;
  return String(Number(Number(text.replace(',', '.')).toFixed(2)));
}

/** Online shops export their descriptions as HTML. */
export async function withoutHtml(text: string): Promise<string> {
  if (text.length > MAX_HTML_LENGTH || !HTML.test(text)) return text;
  const { convert } = await import('html-to-text');
  const plain = convert(text, {
    wordwrap: false,
    preserveNewlines: true,
    limits: { maxDepth: 50 },
    selectors: [
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'img', format: 'skip' },
      { selector: 'ul', options: { itemPrefix: '• ' } },
      { selector: 'tr', format: 'block' },
      { selector: 'td', format: 'inlineSurround', options: { suffix: ' ' } },
      ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, format: 'paragraph' })),
    ],
  });
  return plain.replace(/\n\s*\n/g, '\n\n').trim();
}
