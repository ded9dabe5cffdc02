import { randomInt } from 'node:crypto';
import { foldedWords } from '#domain/text/fold.ts';

/** Crockford's base 32: no I, L or O, which are misread as digits, and no U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Five random bits a character. */
export function randomCode(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** A code as it was made, however it was spaced or cased, and in whichever digits. */
export function readCode(typed: string): string {
  return foldedWords(typed).join('').toUpperCase().replaceAll('O', '0').replace(/[IL]/g, '1');
}
