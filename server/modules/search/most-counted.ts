/** Counting, facets and ranking look at this many of the newest matches, whatever the store's size. */
export const MOST_COUNTED = 10_000;
