import type { Attribute, Named } from '#domain/market/market.ts';
import { freeId, slugOf } from '#domain/market/new-id.ts';
import { type AttributeInput, isReservedForAds } from '#domain/market/schemas.ts';
import { nameKey } from '#domain/text/names.ts';

type Unnamed = Omit<Named, 'id'> & { id?: string };

function withIds<Item extends Unnamed>(
  items: Item[],
  idFor: (item: Item, taken: Set<unknown>) => string,
) {
  const taken = new Set(items.map(({ id }) => id));
  return items.map((item) => {
    const id = item.id ?? idFor(item, taken);
    taken.add(id);
    return { id, ...item };
  });
}

/** A new attribute with the name and kind of a known one takes its id, so one filter serves both. */
export function identified(inputs: AttributeInput[], known: Attribute[]): Attribute[] {
  const attributes = withIds(inputs, ({ names, kind }, taken) => {
    const same = known.find(
      (each) => each.kind === kind && nameKey(each.names.fr) === nameKey(names.fr),
    );
    if (same && !taken.has(same.id)) return same.id;
    const isTaken = (id: string) =>
      taken.has(id) || isReservedForAds(id) || known.some((each) => each.id === id);
    return freeId(slugOf(names) || 'field', isTaken);
  });
  return attributes.map((attribute) => {
    if (attribute.kind !== 'choice') return attribute;
    const options = withIds(attribute.options, ({ names }, taken) =>
      freeId(slugOf(names) || 'option', (id) => taken.has(id)),
    );
    return { ...attribute, options };
  });
}

/** The place of the first item whose id an earlier one has. Search reads ids without case. */
export function firstRepeat(items: { id: string }[]): number {
  const seen = new Set<string>();
  return items.findIndex(({ id }) => seen.size === seen.add(id.toLowerCase()).size);
}

/** The first fault in a category's attributes, given those of the other categories. */
export function attributeFault(attributes: Attribute[], known: Attribute[]) {
  const repeat = firstRepeat(attributes);
  if (repeat >= 0) return { path: [repeat, 'id'], code: 'id_repeated' };
  for (const [at, attribute] of attributes.entries()) {
    if (known.some(({ id, kind }) => id === attribute.id && kind !== attribute.kind)) {
      return { path: [at, 'kind'], code: 'kind_differs' };
    }
    const option = attribute.kind === 'choice' ? firstRepeat(attribute.options) : -1;
    if (option >= 0) return { path: [at, 'options', option, 'id'], code: 'id_repeated' };
  }
  return undefined;
}
