import type { Listing } from '#domain/listings/listing.ts';
import { categoryPath } from '#domain/market/categories.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { localSearch } from '#domain/search/search-locally.ts';
import { suggestCategory } from '#domain/search/suggest-category.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { hashOf, readTable } from './titles-file.ts';

const SHOWN = 10;

/** The titles that a query finds, best first. */
type Search = (query: string) => string[];

/** Each title is an ad in its suggested category, as after an import. The last one is the newest. */
export function searchOver(titles: string[]): Search {
  const ads = titles.map((title, at) => ({
    ...{ id: String(at), title, description: '', price: 100, attributes: {}, photos: [] },
    ...{ category: suggestCategory(MOROCCO, title) ?? 'other', city: 'other', locality: null },
    ...{ status: 'approved', seller: { id: '' }, publishedAt: new Date(at).toISOString() },
  }));
  const search = localSearch({ ...MOROCCO, version: '' }, ads as unknown as Listing[]);
  return (q) => search({ q }).data.map(({ title }) => title);
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const ratio = (part: number, whole: number) => (part / whole).toFixed(3);

/** A result that nobody has judged counts as wrong, and a query that finds nothing scores 0. */
export function scoreQuery(
  [, , query = '', right = '', wrong = '']: string[],
  titles: Map<string, string>,
  search: Search,
) {
  const found = search(query);
  const first = found.slice(0, SHOWN);
  const rightOnes = right.split(' ').flatMap((hash) => titles.get(hash) ?? []);
  const words = foldedWords(query);
  const foreign = rightOnes.filter(
    (title) => !words.every((word) => foldedWords(title).includes(word)),
  );
  return {
    query,
    isAnswered: found.length > 0,
    precision: first.filter((title) => rightOnes.includes(title)).length / (first.length || 1),
    unjudged: first.filter((title) => !`${right} ${wrong}`.includes(hashOf(title))),
    foreign: foreign.length,
    foreignFound: foreign.filter((title) => found.includes(title)).length,
  };
}

export function evaluateQueries(titles: string[], search: Search): void {
  const byHash = new Map(titles.map((title) => [hashOf(title), title]));
  const rows = readTable('queries.tsv');
  for (const half of new Set(rows.map(([half]) => half))) {
    const own = rows.filter((row) => row[0] === half);
    const scores = own.map((row) => ({ writing: row[1], ...scoreQuery(row, byHash, search) }));
    const precisionOf = (some: typeof scores) =>
      ratio(sum(some.map(({ precision }) => precision)), some.length);
    const [found, foreign] = [
      sum(scores.map((it) => it.foreignFound)),
      sum(scores.map((it) => it.foreign)),
    ];
    console.log(`\n${half}: ${scores.length} queries over ${titles.length} titles`);
    console.log(`Precision at ${SHOWN}: ${precisionOf(scores)}`);
    const answered = scores.filter(({ isAnswered }) => isAnswered);
    console.log(`  the ${answered.length} that find something: ${precisionOf(answered)}`);
    for (const writing of new Set(scores.map((score) => score.writing))) {
      console.log(
        `  ${writing}: ${precisionOf(scores.filter((score) => score.writing === writing))}`,
      );
    }
    console.log(`Recall in other words: ${ratio(found, foreign)} (${found} of ${foreign})`);
    for (const { query, unjudged } of scores) {
      for (const title of unjudged) console.log(`Not judged\t${query}\t${hashOf(title)}\t${title}`);
    }
  }
}

function evaluateSample(sample: string, rows: string[][], titles: string[]): void {
  const labels = new Map(rows.map(([, hash, ids = '']) => [hash, ids.split(' ')]));
  const outcomes = [...new Set(titles)].flatMap((title) => {
    const right = labels.get(hashOf(title));
    if (!right) return [];
    const top = categoryPath(MOROCCO, suggestCategory(MOROCCO, title) ?? '')[0]?.id;
    if (right.includes('unclear')) return top ? 'unclear, suggested' : 'unclear, none';
    return top ? (right.includes(top) ? 'right' : 'wrong') : 'none';
  });
  const clear = outcomes.filter((outcome) => !outcome.startsWith('unclear')).length;
  console.log(`\n${sample}: top-level category of ${clear} titles that say what they sell`);
  for (const outcome of [...new Set(outcomes)].sort()) {
    const count = outcomes.filter((each) => each === outcome).length;
    console.log(
      `  ${outcome}: ${count}${outcome.startsWith('unclear') ? '' : ` (${ratio(count, clear)})`}`,
    );
  }
}

export function evaluateCategories(titles: string[]): void {
  const rows = readTable('categories.tsv');
  for (const sample of new Set(rows.map(([sample = '']) => sample))) {
    evaluateSample(
      sample,
      rows.filter((row) => row[0] === sample),
      titles,
    );
  }
}
