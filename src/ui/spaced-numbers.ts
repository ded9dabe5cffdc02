const ARABIC = /\p{Script=Arabic}/u;
const PHONE = '(?:\\+|00)#(?:[ .-]?#){7,13}|[0٠]#(?:[ .-]?#){8}';
const THOUSANDS = '#{1,3}(?: #{3}){1,3}';
const LETTERS_OR_NUMBER = new RegExp(
  `(?<word>\\p{L}+)|(?<number>${PHONE}|${THOUSANDS})(?!#)|#+`.replaceAll('#', '[\\d٠-٩]'),
  'gu',
);

/**
 * After an Arabic word a browser lays each group of digits out apart, from right to left, so that
 * '4 500' reads '500 4'. This cuts a text round such numbers: they are the parts at odd indexes.
 */
export function splitAtSpacedNumbers(text: string): string[] {
  if (!ARABIC.test(text)) return [text];
  const parts: string[] = [];
  let cut = 0;
  let followsArabic = true;
  for (const { 0: found, index, groups } of text.matchAll(LETTERS_OR_NUMBER)) {
    if (groups?.word) followsArabic = ARABIC.test(found.slice(-1));
    else if (groups?.number && followsArabic) {
      parts.push(text.slice(cut, index), found);
      cut = index + found.length;
    }
  }
  return [...parts, text.slice(cut)];
}
