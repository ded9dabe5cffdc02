import { optionsOf } from '#domain/market/attributes.ts';
import { allAttributes, findCategory, OTHER_CATEGORY, united } from '#domain/market/categories.ts';
import { DEFAULT_ICON } from '#domain/market/category-icons.ts';
import { type Attribute, type Category, idsOf, type Market } from '#domain/market/market.ts';
import { freeId, slugOf } from '#domain/market/new-id.ts';
import {
  type AttributeInput,
  MAX_ATTRIBUTES_PER_CATEGORY,
  MAX_CATEGORIES,
  MAX_OPTIONS,
  MAX_WORDS,
} from '#domain/market/schemas.ts';
import { nameKey } from '#domain/text/names.ts';
import { invalidInput, Refusal } from '#server/platform/refusal.ts';
import { type Edited, found, labelOf, refuseBeyond, withEntry } from '../staff-change.ts';
import { attributeFault, identified } from './attribute-ids.ts';

export type CategoryEdit = Partial<Omit<Category, 'id' | 'formerIds' | 'attributes'>> & {
  attributes?: AttributeInput[];
  /** Its place among the categories that have the same parent, from 0. */
  position?: number;
};

/** Each top-level category followed by its children, and otherwise in the order given. */
export function inTreeOrder(categories: Category[]): Category[] {
  const below = (id: string | null) => categories.filter(({ parentId }) => parentId === id);
  return below(null).flatMap((top) => [top, ...below(top.id)]);
}

/** A move or a merge adds attributes and options, which must still fit in a site file. */
function checkedTree(categories: Category[]): Category[] {
  for (const { attributes } of categories) {
    refuseBeyond(MAX_ATTRIBUTES_PER_CATEGORY, attributes);
    for (const attribute of attributes) refuseBeyond(MAX_OPTIONS, optionsOf(attribute));
  }
  refuseBeyond(MAX_CATEGORIES, categories);
  return inTreeOrder(categories);
}

function parentOf(market: Market, { parentId }: Category): Category | undefined {
  return findCategory(market, parentId ?? '');
}

/** A category that leaves its parent takes the parent's attributes along, since its ads use them. */
function movedTo(market: Market, category: Category, parentId: string | null): Category {
  if (parentId === category.parentId) return category;
  const inherited = parentOf(market, category)?.attributes ?? [];
  return { ...category, parentId, attributes: united([...category.attributes, ...inherited]) };
}

function checkedParent(market: Market, category: Category, wanted: string | null): string | null {
  if (wanted === null) return null;
  const parent = findCategory(market, wanted);
  if (!parent) throw invalidInput({ parentId: { code: 'unknown_category' } });
  const hasChildren = market.categories.some(({ parentId }) => parentId === category.id);
  if (parent.parentId || hasChildren || parent.id === category.id) {
    throw invalidInput({ parentId: { code: 'two_levels' } });
  }
  return parent.id;
}

function checkedAttributes(market: Market, inputs: AttributeInput[]): Attribute[] {
  const attributes = identified(inputs, allAttributes(market));
  const fault = attributeFault(attributes, allAttributes(market));
  if (fault) throw invalidInput({ attributes: { code: fault.code } });
  return attributes;
}

function refuseTwin(siblings: Category[], { names }: Category): void {
  const twin = siblings.find((each) =>
    (['en', 'fr', 'ar'] as const).some(
      (language) => nameKey(each.names[language]) === nameKey(names[language]),
    ),
  );
  if (twin) throw new Refusal(409, 'name_taken', { values: { name: labelOf(twin) } });
}

function edited(market: Market, before: Category, edit: CategoryEdit): Edited {
  const { attributes, position, parentId = before.parentId, ...plain } = edit;
  const own = attributes ? checkedAttributes(market, attributes) : before.attributes;
  const changed = { ...before, ...plain, attributes: own };
  const category = movedTo(market, changed, checkedParent(market, before, parentId));
  if (category.id === OTHER_CATEGORY && (category.retired || category.parentId)) {
    throw new Refusal(409, 'other_category_stays');
  }

  const others = market.categories.filter(({ id }) => id !== category.id);
  const siblings = others.filter((each) => each.parentId === category.parentId);
  const isMoved = category.parentId !== before.parentId;
  if (edit.names || isMoved) refuseTwin(siblings, category);
  const isNew = others.length === market.categories.length;
  // A newcomer goes last, but before 'Other'.
  const next =
    position === undefined
      ? siblings.slice(-1).find(({ id }) => id === OTHER_CATEGORY)
      : siblings[position];
  const categories =
    position === undefined && !isMoved && !isNew
      ? withEntry(market.categories, category)
      : others.toSpliced(next ? others.indexOf(next) : others.length, 0, category);
  const note = labelOf(before) === labelOf(category) ? undefined : labelOf(before);
  return { market: { ...market, categories: checkedTree(categories) }, subject: category, note };
}

export function addCategory(market: Market, edit: CategoryEdit & Pick<Category, 'names'>): Edited {
  const taken = new Set(market.categories.flatMap(idsOf).map((id) => id.toLowerCase()));
  const blank: Category = {
    id: freeId(slugOf(edit.names) || 'category', (id) => taken.has(id)),
    parentId: null,
    names: edit.names,
    icon: findCategory(market, edit.parentId ?? '')?.icon ?? DEFAULT_ICON,
    ...{ attributes: [], searchWords: [], retired: false, formerIds: [] },
  };
  return edited(market, blank, edit);
}

/** By its current id alone: an edit meant for a category that has been merged must not reach another. */
function categoryWithId(market: Market, id: string): Category {
  return found(market.categories.find((category) => category.id === id));
}

export function editCategory(market: Market, id: string, edit: CategoryEdit): Edited {
  return edited(market, categoryWithId(market, id), edit);
}

/** The target takes the source's id, words, attributes and children, so its ads lose nothing. */
export function mergeCategory(market: Market, id: string, into: string): Edited {
  const source = categoryWithId(market, id);
  const target = findCategory(market, into);
  if (source.id === OTHER_CATEGORY) throw new Refusal(409, 'other_category_stays');
  if (!target) throw invalidInput({ into: { code: 'unknown_category' } });
  if (target === source || target.parentId === source.id)
    throw invalidInput({ into: { code: 'merge_into_itself' } });

  const top = target.parentId ?? target.id;
  const words = [...target.searchWords, ...source.searchWords, ...Object.values(source.names)];
  const merged: Category = {
    ...target,
    attributes: united([...target.attributes, ...movedTo(market, source, top).attributes]),
    searchWords: [...new Set(words)].slice(0, MAX_WORDS),
    formerIds: [...target.formerIds, ...idsOf(source)],
  };
  const categories = withEntry(market.categories, merged)
    .filter((category) => category !== source)
    .map((category) =>
      category.parentId === source.id ? movedTo(market, category, top) : category,
    );
  return {
    market: { ...market, categories: checkedTree(categories) },
    subject: source,
    note: labelOf(target),
  };
}
