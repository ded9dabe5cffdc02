const MOST_REMEMBERED = 50_000;

/** Ads repeat the same few thousand words, so what is worked out about one is kept, up to a limit. */
export function remembering<Result>(workOut: (word: string) => Result): (word: string) => Result {
  const results = new Map<string, { result: Result }>();
  return (word) => {
    const kept = results.get(word);
    if (kept) return kept.result;
    if (results.size >= MOST_REMEMBERED) results.clear();
    const result = workOut(word);
    results.set(word, { result });
    return result;
  };
}
