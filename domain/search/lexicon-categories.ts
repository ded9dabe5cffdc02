import { STANDARD_CATEGORIES } from '#domain/market/packs/standard-categories.ts';

const BRANCHES = new Map(STANDARD_CATEGORIES.map(({ id, parentId }) => [id, parentId ?? id]));

/**
 * The lexicon files its words under the standard categories, whatever a site has made of them.
 * This is the top-level one above such a category, and undefined for one that a site added.
 */
export const branchOf = (category = '') => BRANCHES.get(category);
