const ARABIC_LETTER = /\p{Script=Arabic}/u;
/** Darija says these three as their plain neighbours, and writes them either way. */
const SPOKEN_LETTERS: Record<string, string> = { ث: 'ت', ذ: 'د', ظ: 'ض', چ: 'ج', ء: '' };

export function isArabic(word: string): boolean {
  return ARABIC_LETTER.test(word);
}

/**
 * A folded word without its article and plural ending. It cuts no more than that: a full stemmer
 * would join 'portable' and 'porte', or 'مكتب' and 'مكتبة'.
 */
export function stem(word: string): string {
  if (isArabic(word)) return arabicStem(word);
  return /\d/.test(word) ? word : latinStem(word);
}

function latinStem(word: string): string {
  if (word.length < 4) return word;
  return word
    .replace(/(eau|eu|ou|yau)x$/, '$1')
    .replace(/(...)aux$/, '$1al')
    .replace(/([^s])s$/, '$1')
    .replace(/(..[^aeiou])y$/, '$1ie')
    .replace(/(...)ee$/, '$1e')
    .replace(/(..(?:ch|sh|ss))e$/, '$1');
}

function arabicStem(word: string): string {
  const bare = word
    .replace(/[ثذظچء]/g, (letter) => SPOKEN_LETTERS[letter] ?? letter)
    .replace(/^(?:[وبفك]ال|ولل|وبال)(?=...)|^لل(?=..)/, '')
    // Twice, as 'ألعاب' starts like an article once its hamza is folded.
    .replace(/^(?:ال(?=..)){1,2}/, '')
    .replace(/(...)ات$/, '$1ه');
  return bare || word;
}

/** Other stems that a word may have, too risky to use unless the lexicon knows them. */
export function riskyStems(word: string): string[] {
  const bases = isArabic(word)
    ? [
        word.replace(/(...)(?:ات|ين|ون|ان)$/, '$1'),
        word.replace(/(..)(?:تين|تان|ات)$/, '$1ه'),
        // The feminine ending as it is said before another word, or with 'my' or 'our'.
        word.replace(/(....)ت$|(..)(?:تي|تنا)$/, '$1$2ه'),
        word.replace(/(...)ا$/, '$1ه'),
        word.replace(/(...)[ةه]$/, '$1ا'),
        word.replace(/^(?:[وب]ال|[وبل](?=...))/, ''),
      ]
    : [word.replace(/([xo])es$/, '$1'), word.replace(/(....)at$/, '$1a')];
  return bases.filter((base) => base !== word).map(stem);
}
