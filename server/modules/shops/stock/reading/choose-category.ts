import { findCategory, OTHER_CATEGORY, offeredCategories } from '#domain/market/categories.ts';
import type { Market } from '#domain/market/market.ts';
import { termsToLookUp } from '#domain/search/category/site-votes.ts';
import { remembering } from '#domain/search/remembering.ts';
import { suggestCategory } from '#domain/search/suggest-category.ts';
import { onSearchThread } from '#server/modules/search/thread/search-pool.ts';
import type { Context } from '#server/platform/context.ts';
import { attributeFor } from './read-attributes.ts';
import { type LabelReading, likelierCategory, readLabel } from './read-category.ts';

/** With this many details, such as a make, a mileage and a gearbox, a row shows what it is. */
const TELLING_DETAILS = 3;
const MOST_ANSWERS_KEPT = 5000;

/** Files rows by their label, then by their title, their details and the site's own ads. */
export function categoryChooser(context: Context, market: Market, chosen: Record<string, string>) {
  const choices = new Map(Object.entries(chosen));
  const ofLabel = remembering((label): LabelReading => {
    const reading = readLabel(market, label);
    const choice = findCategory(market, choices.get(label) ?? '');
    return choice ? { ...reading, category: choice.id, isSure: true } : reading;
  });

  /** The one category that has a place for all of a row's details, if there is but one. */
  const ofDetails = remembering((list) => {
    const fields = list.split(',');
    const [only, other] = offeredCategories(market).filter(
      ({ id, parentId }) => parentId && fields.every((field) => attributeFor(market, id, field)),
    );
    return fields.length >= TELLING_DETAILS && !other ? only?.id : undefined;
  });

  // The site's answer depends on a few words of the title, so titles that share them ask once.
  const answers = new Map<string, string | null>();
  async function ofSite(title: string): Promise<string | null | undefined> {
    const key = termsToLookUp(title).join(' ');
    if (key && !answers.has(key)) {
      if (answers.size === MOST_ANSWERS_KEPT) answers.clear();
      answers.set(key, (await onSearchThread(context, 'readAdTitle', title, undefined)).category);
    }
    return answers.get(key);
  }

  async function guess(label: LabelReading, title: string, fields: string[]): Promise<string> {
    const fit = (id: string) => fields.filter((field) => attributeFor(market, id, field)).length;
    const ofTitle = suggestCategory(market, title);
    const either = (first?: string, second?: string) =>
      first && second ? likelierCategory(market, first, second, fit) : (first ?? second);
    const suggested = either(either(label.category, ofTitle), ofDetails(fields.join()));
    return suggested ?? (await ofSite(title)) ?? OTHER_CATEGORY;
  }

  return { ofLabel, guess };
}
