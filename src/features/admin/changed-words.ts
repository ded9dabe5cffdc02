const WORDS_OF_CONTEXT = 6;

/** Two texts as what they start and end with in common, cut short, and the parts that differ. */
export function changedWords(before: string, after: string) {
  const wordsOf = (text: string) => text.match(/\S+\s*|\s+/g) ?? [];
  const [old, now] = [wordsOf(before), wordsOf(after)];
  const shorter = Math.min(old.length, now.length);
  let start = 0;
  while (start < shorter && old[start] === now[start]) start++;
  let end = 0;
  while (end < shorter - start && old.at(-1 - end) === now.at(-1 - end)) end++;

  const lead = now.slice(Math.max(0, start - WORDS_OF_CONTEXT), start).join('');
  const tail = now
    .slice(now.length - end)
    .slice(0, WORDS_OF_CONTEXT)
    .join('');
  return {
    lead: start > WORDS_OF_CONTEXT ? `… ${lead}` : lead,
    removed: old.slice(start, old.length - end).join(''),
    added: now.slice(start, now.length - end).join(''),
    tail: end > WORDS_OF_CONTEXT ? `${tail}…` : tail,
  };
}
