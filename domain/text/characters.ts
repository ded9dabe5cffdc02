/** Counts characters as people do for limits: an emoji is one, not two UTF-16 units. */
export function characterCount(text: string): number {
  return Array.from(text).length;
}

/** Never cuts an emoji in half. `mark` ends a text that was cut. */
export function shortened(text: string, length: number, mark = ''): string {
  const characters = Array.from(text);
  return characters.length > length ? characters.slice(0, length).join('') + mark : text;
}
