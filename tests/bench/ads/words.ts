import { categoryPath } from '#domain/market/categories.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { BRANDS } from '#domain/search/lexicon/brands.ts';
import { QUALITIES } from '#domain/search/lexicon/qualities.ts';
import { THINGS } from '#domain/search/lexicon/things.ts';
import { demoAds } from '#server/cli/demo/demo-ads.ts';

/** The lexicon's column for each way of writing, and its share of the ads in percent. */
export const LANGUAGES = { 0: 7, 1: 50, 2: 23, 3: 12, 4: 8 };
export const isArabicScript = (column: number) => column === 2 || column === 4;

/** Rows of columns of forms. */
function rowsOf(table: string): string[][][] {
  const formsOf = (column: string) =>
    column.split(',').map((form) => form.replaceAll('?', '').trim());
  return (
    table
      .trim()
      .split('\n')
      .map((row) => row.split('|').map(formsOf))
      // A column is empty where people say the word of the first one.
      .map((columns) => columns.map((forms) => (forms[0] ? forms : columns[0])))
  );
}

const byCategory = (tables: [string, string][]) =>
  new Map(tables.map(([category, table]) => [category, rowsOf(table)]));

export const THINGS_BY_CATEGORY = byCategory(THINGS);
export const BRANDS_BY_CATEGORY = byCategory(BRANDS);
export const QUALITY_ROWS = rowsOf(QUALITIES).slice(2);

const SAMPLES = demoAds().map(({ fields }) => fields);
const branchOf = (category: string) => categoryPath(MOROCCO, category)[0].id;

/** What the demo ads say and cost, in the same branch of the categories. */
export function samplesFor(category: string) {
  const near = SAMPLES.filter((ad) => branchOf(ad.category) === branchOf(category));
  const same = near.filter((ad) => ad.category === category);
  const sentences = (ads: typeof SAMPLES, arabic: boolean) =>
    ads
      .filter(({ description }) => /\p{Script=Arabic}/u.test(description) === arabic)
      .flatMap(({ description }) => description.split(/(?<=\.) /));
  const inScript = (arabic: boolean) =>
    [near, SAMPLES].map((ads) => sentences(ads, arabic)).find(({ length }) => length > 0);
  return {
    prices: (same.length > 0 ? same : near).map(({ price }) => price),
    latin: inScript(false),
    arabic: inScript(true),
  };
}

export const RARE_WORDS = 200_000;
const SYLLABLES = {
  latin: 'ba,ri,zou,ka,mel,ti,nor,ha,fi,dou,sa,lem,gha,wi,ya,cho,bek,ra,mi,tan'.split(','),
  arabic: 'با,ري,زو,كا,مل,تي,نر,حا,في,دو,سا,لم,غا,وي,يا,شو,بك,را,مي,طن'.split(','),
};

/** The long tail that no lexicon holds: districts, shops, surnames and small brands. */
export function rareWord(rank: number, arabic: boolean): string {
  const syllables = arabic ? SYLLABLES.arabic : SYLLABLES.latin;
  const digits = (rank + syllables.length ** 2).toString(syllables.length);
  return [...digits].map((digit) => syllables[Number.parseInt(digit, syllables.length)]).join('');
}
