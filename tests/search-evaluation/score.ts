import Database from 'better-sqlite3';
import type { Topic } from './topics.ts';

const SHOWN = 10;

/** The titles that a query finds, best first. */
export type Search = (query: string) => Promise<string[]>;

/**
 * Over the first ten results of each query. Recall is the share of the right ads that are there
 * (of ten, if there are more); precision is the share of the results that are right, and a query
 * that finds nothing scores 0 in both.
 */
export async function score(topics: Topic[], search: Search) {
  const results = [];
  for (const topic of topics) {
    const right = topics
      .filter(({ name }) => name === topic.name || topic.includes.includes(name))
      .flatMap(({ titles }) => titles);
    for (const query of topic.queries) {
      const found = (await search(query)).slice(0, SHOWN);
      const wrong = found.filter((title) => !right.includes(title));
      const hits = found.length - wrong.length;
      results.push({
        query,
        wrong,
        missed: right.filter((title) => !found.includes(title)),
        recall: hits / Math.min(SHOWN, right.length),
        precision: found.length > 0 ? hits / found.length : 0,
      });
    }
  }
  const mean = (name: 'recall' | 'precision') =>
    results.reduce((sum, result) => sum + result[name], 0) / results.length;
  return {
    queries: results.length,
    recall: mean('recall'),
    precision: mean('precision'),
    imperfect: results.filter(({ recall, precision }) => recall < 1 || precision < 1),
  };
}

/** FTS5 as it comes: its Unicode tokenizer without accents, every word required, ranked by BM25. */
export function plainFts5(titles: string[]): Search {
  const db = new Database(':memory:');
  db.exec(
    "create virtual table ads using fts5 (title, tokenize = 'unicode61 remove_diacritics 2')",
  );
  for (const title of titles) db.prepare('insert into ads values (?)').run([title]);
  const select = db.prepare('select title from ads where ads match ? order by rank');
  return async (query) => {
    const words = query.split(/\s+/).map((word) => `"${word.replaceAll('"', '""')}"`);
    return select.all([words.join(' ')]).map((row) => row.title);
  };
}
