/** Direction marks, zero-width and filler characters, and the blank of Braille. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/**
 * What a reader sees of a text. Phones add invisible marks to what is copied from a right-to-left
 * line. Prose keeps its own, since emoji and Arabic need some of them.
 */
export function visibleText(text: string): string {
  return text.replace(INVISIBLE, '').trim();
}
