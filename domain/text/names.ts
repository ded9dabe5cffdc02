import type { Names } from '../locales.ts';
import { foldedWords } from './fold.ts';

/** Reads 'English|Français|العربية'. Without French, or with one name only, the first is shared. */
export function namesOf(text: string): Names {
  const [en = '', ...others] = text.split('|');
  const ar = others.pop() ?? en;
  return { en, fr: others[0] ?? en, ar };
}

/** What two spellings of one name have in common: 'Mercedes-Benz' and 'mercedes benz'. */
export function nameKey(name: string): string {
  return foldedWords(name).join('');
}
