/** Ads about one thing, and queries that should find exactly those ads. */
export interface Topic {
  name: string;
  titles: string[];
  queries: string[];
  /** Narrower topics whose ads are right answers too. */
  includes: string[];
}

/** Reads blocks of three lines: 'name > narrower, topics', then titles and queries parted by '|'. */
export function topicsOf(text: string): Topic[] {
  const cells = (line: string, separator: string) =>
    line.split(separator).flatMap((cell) => cell.trim() || []);
  return cells(text, '\n\n').map((block) => {
    const [head = '', titles = '', queries = ''] = block.split('\n');
    const [name = '', narrower = ''] = cells(head, '>');
    return {
      name,
      titles: cells(titles, '|'),
      queries: cells(queries, '|'),
      includes: cells(narrower, ','),
    };
  });
}
