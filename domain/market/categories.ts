import { type Attribute, byId, type Category, type Market, perMarket } from './market.ts';

/** Every market has this category, for ads that fit no other. */
export const OTHER_CATEGORY = 'other';

const categoriesById = perMarket(({ categories }) => byId(categories));

/** The id of a merged category finds the one that took it in. */
export function findCategory(market: Market, id: string): Category | undefined {
  return categoriesById(market).get(id);
}

/** From the top-level category down to this one; empty for an unknown id. */
export function categoryPath(market: Market, id: string): Category[] {
  const category = findCategory(market, id);
  if (!category) return [];
  return category.parentId ? [...categoryPath(market, category.parentId), category] : [category];
}

/** The categories on offer: neither retired, nor below one that is. */
export const offeredCategories = perMarket((market) =>
  market.categories.filter(({ id }) => !categoryPath(market, id).some(({ retired }) => retired)),
);

/** Those on offer below a category, or at the top level. */
export function categoriesBelow(market: Market, parentId: string | null): Category[] {
  return offeredCategories(market).filter((category) => category.parentId === parentId);
}

function distinct(attributes: Attribute[]): Attribute[] {
  return attributes.filter(({ id }, at) => attributes.findIndex((each) => each.id === id) === at);
}

const attributesByCategory = perMarket(() => new Map<string, Attribute[]>());

/** A category has its parent's attributes too, and a top-level one has those of its children. */
export function attributesOf(market: Market, id: string): Attribute[] {
  const category = findCategory(market, id);
  if (!category) return [];
  const known = attributesByCategory(market);
  let attributes = known.get(id);
  if (!attributes) {
    const relatives = market.categories.filter(
      (each) => each.parentId === category.id || each.id === category.parentId,
    );
    attributes = distinct([category, ...relatives].flatMap((each) => each.attributes));
    known.set(id, attributes);
  }
  return attributes;
}

/** Each attribute once, as the first category that has it defines it. */
export const allAttributes = perMarket(({ categories }) =>
  distinct(categories.flatMap(({ attributes }) => attributes)),
);

export function findAttribute(market: Market, id: string): Attribute | undefined {
  return allAttributes(market).find((attribute) => attribute.id === id);
}
