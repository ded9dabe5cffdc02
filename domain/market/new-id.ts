import type { Names } from '../locales.ts';
import { foldedWords } from '../text/fold.ts';

const LONGEST_ID = 60;

/** A readable id from the French name, or else the English: 'sidi-bou-said'. Empty for neither. */
export function slugOf({ fr, en }: Names): string {
  const slugs = [fr, en].map((name) =>
    foldedWords(name.replace(/['’]/g, ''))
      .filter((word) => /^[a-z\d]+$/.test(word))
      .join('-'),
  );
  return slugs.find(Boolean)?.slice(0, LONGEST_ID).replace(/-$/, '') ?? '';
}

/** `wanted`, or the same with a number after it when that is taken. */
export function freeId(wanted: string, isTaken: (id: string) => unknown): string {
  let id = wanted;
  for (let number = 2; isTaken(id); number++) id = `${wanted}-${number}`;
  return id;
}
