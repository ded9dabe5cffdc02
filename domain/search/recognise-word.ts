import { lexicon } from './lexicon.ts';
import { couldBeDarija, soundDistance, soundOf } from './sound.ts';
import { isArabic, riskyStems, stem } from './stem.ts';
import { typoCount } from './typos.ts';

export interface Recognition {
  /** The lexicon's stem for the word. */
  stem: string;
  by: 'spelling' | 'sound' | 'typo';
}

const MAX_REMEMBERED_WORDS = 50_000;
const remembered = new Map<string, Recognition | undefined>();

/** The word of the lexicon that a folded word is, sounds like in Darija, or misspells. */
export function recogniseWord(word: string): Recognition | undefined {
  if (remembered.has(word)) return remembered.get(word);
  if (remembered.size >= MAX_REMEMBERED_WORDS) remembered.clear();
  const recognition = bySpelling(word) ?? byGuess(word);
  remembered.set(word, recognition);
  return recognition;
}

function bySpelling(word: string): Recognition | undefined {
  const known = [stem(word), ...riskyStems(word)].find((each) => lexicon().known.has(each));
  return known === undefined ? undefined : { stem: known, by: 'spelling' };
}

type Guess = Recognition & { cost: number };

function byGuess(word: string): Recognition | undefined {
  // Darija attaches its article: 'lbartma', 'eltelaja'.
  const bare = word.replace(/^[ae]?l(?=[a-z\d]{4})/, '');
  const guesses = [
    ...soundGuesses(word, 0),
    ...(bare === word ? [] : soundGuesses(bare, 0.3)),
    ...typoGuesses(stem(word)),
  ];
  const best = guesses.sort((a, b) => a.cost - b.cost)[0];
  return best && { stem: best.stem, by: best.by };
}

function soundGuesses(word: string, penalty: number): Guess[] {
  if (word.length < 3 || !(couldBeDarija(word) || isArabic(word))) return [];
  const sound = soundOf(stem(word));
  return (lexicon().sounds.get(sound.consonants) ?? []).flatMap((entry): Guess[] => {
    // Arabic script is spelt by convention; only long borrowed words vary ('تيليفون', 'تلفون').
    if (sound.arabic && !isBorrowedVariant(stem(word), entry.stem)) return [];
    const cost = soundDistance(sound, entry.sound);
    if (cost === undefined) return [];
    const acrossScripts = entry.sound.arabic !== sound.arabic;
    if (acrossScripts && sound.consonants.length < 3 && !/\d/.test(word)) return [];
    return [{ stem: entry.stem, by: 'sound', cost: cost + penalty + (acrossScripts ? 0.2 : 0) }];
  });
}

function isBorrowedVariant(word: string, known: string): boolean {
  const consonants = (text: string) => text.replace(/(?<=.)[اوي]/g, '').replace(/ه$/, '');
  return Math.min(word.length, known.length) >= 5 && consonants(word) === consonants(known);
}

let stemsByLength: string[][] | undefined;

function stemsOfLength(length: number): string[] {
  if (!stemsByLength) {
    stemsByLength = [];
    for (const known of lexicon().spellings.keys()) {
      stemsByLength[known.length] ??= [];
      stemsByLength[known.length]?.push(known);
    }
  }
  return stemsByLength[length] ?? [];
}

function typoGuesses(typed: string): Guess[] {
  return [1, 0, -1, 2, -2]
    .flatMap((extra) => stemsOfLength(typed.length + extra))
    .filter((known) => known[0] === typed[0] || known[2] === typed[2] || known[2] === typed[1])
    .flatMap((known): Guess[] => {
      const count = typoCount(typed, known);
      return count === undefined ? [] : [{ stem: known, by: 'typo', cost: count * 0.7 }];
    });
}
