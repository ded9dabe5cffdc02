import type { Currency } from '../market/market.ts';
import { fold } from '../text/fold.ts';

/** A pattern for any of these words in folded text. Their dots and spaces may be left out. */
export function anyOfWords(words: string[]): string {
  const patterns = [...new Set(words.map(fold))]
    .sort((a, b) => b.length - a.length)
    .map((word) =>
      word
        .replace(/[\\^$*+?()[\]{}|]/g, '\\$&')
        .replace(/\s/g, ' ?')
        .replace(/\.(?!$)/g, '\\.? ?')
        .replace(/\.$/, '\\.?'),
    );
  return `(?:${patterns.join('|')})`;
}

/** Every way to write the currency: its code, symbols, names and other words. */
export function currencyWords({ code, symbols, names, words }: Currency): string[] {
  return [code, ...Object.values(symbols), ...Object.values(names), ...words];
}
