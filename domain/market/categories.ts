import { type Attribute, byId, type Category, type Market, perMarket } from './market.ts';

/** Every market has this category, for ads that fit no other. */
export const OTHER_CATEGORY = 'other';

/** The attribute 'sale or rent'. Search reads it from titles too, and offers it in every category. */
export const DEAL = 'deal';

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

/** Both definitions in one, which accepts every value that either did. */
function widened(attribute: Attribute, other: Attribute): Attribute {
  if (attribute.kind === 'choice' && other.kind === 'choice') {
    const added = other.options.filter(
      ({ id }) => !attribute.options.some((each) => each.id === id),
    );
    return { ...attribute, options: [...attribute.options, ...added] };
  }
  if (attribute.kind === 'number' && other.kind === 'number') {
    return {
      ...attribute,
      min: Math.min(attribute.min, other.min),
      max: Math.max(attribute.max, other.max),
      decimals: Math.max(attribute.decimals, other.decimals),
    };
  }
  return attribute;
}

/** One attribute for each id, under the names that it has first. */
export function united(attributes: Attribute[]): Attribute[] {
  const found = new Map<string, Attribute>();
  for (const attribute of attributes) {
    const first = found.get(attribute.id);
    found.set(attribute.id, first ? widened(first, attribute) : attribute);
  }
  return [...found.values()];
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
    attributes = united([category, ...relatives].flatMap((each) => each.attributes));
    known.set(id, attributes);
  }
  return attributes;
}

export const allAttributes = perMarket(({ categories }) =>
  united(categories.flatMap(({ attributes }) => attributes)),
);

export function findAttribute(market: Market, id: string): Attribute | undefined {
  return allAttributes(market).find((attribute) => attribute.id === id);
}
