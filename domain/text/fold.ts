const LETTER_VARIANTS: Record<string, string> = {
  œ: 'oe',
  æ: 'ae',
  ß: 'ss',
  ٱ: 'ا',
  ة: 'ه',
  ى: 'ي',
  ی: 'ي',
  ک: 'ك',
  گ: 'ك',
  ݣ: 'ك',
  ڭ: 'ك',
  ڤ: 'ف',
  پ: 'ب',
};
const VARIANT_LETTER = new RegExp(`[${Object.keys(LETTER_VARIANTS).join('')}]`, 'g');

/** Arabic-Indic and Persian digits as 0-9. */
function westernDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/**
 * Removes what does not change a word: case, accents, ligatures, Arabic letter variants,
 * diacritics, tatweel, the script of digits and invisible direction marks.
 */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return westernDigits(text)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\u0640]/gu, '')
    .replace(VARIANT_LETTER, (letter) => LETTER_VARIANTS[letter] ?? letter);
}

/** The folded runs of letters and digits in a text. */
export function foldedWords(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}
