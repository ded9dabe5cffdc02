import { lexicon } from '#domain/search/lexicon.ts';
import { titleMentions } from '#domain/search/mentions.ts';
import { readTitle } from '#domain/search/read-text.ts';
import { recogniseWord } from '#domain/search/recognise-word.ts';
import { isUnlistedNoun } from '#domain/search/title/phrase-kinds.ts';

const HEADINGS = {
  sound: 'Read as another word by its sound',
  typo: 'Read as a typo',
  plural: 'Read as an Arabic plural',
  translation: 'Translated, though short or of several meanings',
  unknown: 'Not understood',
};
type Kind = keyof typeof HEADINGS;

/** What search makes of the words of a title, where that deserves a look. */
export function doubtsIn(title: string): [Kind, string][] {
  return titleMentions(readTitle(title)).flatMap(({ phrase, concepts, role }): [Kind, string][] => {
    if (role === 'motif') return [];
    const guesses = phrase.words.flatMap(({ text, known = '', guessed }): [Kind, string][] => {
      const by = guessed && recogniseWord(text)?.by;
      return by && by !== 'spelling'
        ? [[by, `${text} → ${lexicon().spellings.get(known) ?? known}`]]
        : [];
    });
    const [word] = phrase.words;
    if (guesses.length > 0 || !word || phrase.words.length > 1) return guesses;
    if (!word.known) return isUnlistedNoun(phrase) ? [['unknown', word.text]] : [];
    const isRisky = word.text.length <= 3 || phrase.forms.length > 1 || phrase.forms[0]?.weak;
    const [meaning] = concepts;
    return isRisky && meaning?.kind === 'thing'
      ? [['translation', `${word.text} → ${meaning.name}`]]
      : [];
  });
}

/** Prints the most frequent words of each kind, each with its count and one of its titles. */
export function listWords(titles: string[], most: number): void {
  const seen = new Map<string, { kind: Kind; reading: string; titles: string[] }>();
  for (const title of titles) {
    for (const [kind, reading] of doubtsIn(title)) {
      const entry = seen.get(kind + reading) ?? { kind, reading, titles: [] };
      entry.titles.push(title);
      seen.set(kind + reading, entry);
    }
  }
  const entries = [...seen.values()].sort((a, b) => b.titles.length - a.titles.length);
  for (const [kind, heading] of Object.entries(HEADINGS)) {
    console.log(`\n${heading}`);
    for (const { reading, titles } of entries
      .filter((entry) => entry.kind === kind)
      .slice(0, most)) {
      console.log(`${titles.length}\t${reading}\t${titles[0]}`);
    }
  }
}
