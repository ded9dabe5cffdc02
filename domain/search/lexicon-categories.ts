import { ALL_CATEGORIES } from '#domain/categories/categories.ts';

const BRANCHES = new Map(ALL_CATEGORIES.map(({ id, parentId }) => [id, parentId ?? id]));

/** The top-level category above one of those that the lexicon files its words under. */
export const branchOf = (category = '') => BRANCHES.get(category);
