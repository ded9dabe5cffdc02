import { sql } from 'kysely';
import { unsettledStems, type Vocabulary } from '#domain/search/vocabulary.ts';
import { lookupKeys } from '#domain/search/word-variants.ts';
import { slicesOf } from '#domain/slices.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';

/** Each length of statement is prepared and kept, so an import must not use many long ones. */
const WORDS_PER_STATEMENT = 40;
const MOST_PER_KEY = 1000;
const MOST_WORDS_LOOKED_UP = 8;

/** Notes the words of an ad that the lexicon lacks, for typos and prefixes to be matched against. */
export async function addRareWords({ db }: Write, words: string[]): Promise<void> {
  // Sorted, so that two ads with the same new words cannot deadlock.
  const rows = words.toSorted().map((word) => ({ word, ...lookupKeys(word) }));
  for (const some of slicesOf(rows, WORDS_PER_STATEMENT)) {
    await db
      .insertInto('search_words')
      .values(some)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function synonymGroups(db: Db): Promise<string[][]> {
  const rows = await db.selectFrom('synonyms').select('words').orderBy('id').execute();
  return rows.map(({ words }) => JSON.parse(words));
}

export async function rareWordsNear(db: Db, text: string): Promise<Set<string>> {
  const lookups = unsettledStems(text)
    .slice(-MOST_WORDS_LOOKED_UP)
    .flatMap((stem) => {
      const { head, tail, sound } = lookupKeys(stem);
      // From the word itself onwards first, so that a crowded head never hides its completions.
      const conditions = [
        sql`head = ${head} and word >= ${stem} order by word`,
        sql`head = ${head} and word < ${stem} order by word desc`,
        sql`tail = ${tail}`,
        sql`sound = ${sound}`,
      ];
      return conditions.map(
        (condition) => sql`select word from
        (select word from search_words where ${condition} limit ${sql.lit(MOST_PER_KEY)}) near`,
      );
    });
  if (lookups.length === 0) return new Set();
  const {
    rows: [row],
  } = await sql<{ words: string | null }>`select string_agg(word, ' ') as words
      from (${sql.join(lookups, sql` union all `)}) found`.execute(db);
  return new Set(row?.words?.split(' '));
}

/** What the store knows that bears on this query. */
export async function vocabularyFor(db: Db, text = ''): Promise<Vocabulary> {
  const [market, rareWords, synonyms] = await Promise.all([
    currentMarket(db),
    rareWordsNear(db, text),
    synonymGroups(db),
  ]);
  return { market, rareWords, synonyms };
}
