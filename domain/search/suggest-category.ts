import { categoryPath } from '#domain/categories/categories.ts';
import { mentionsOf } from './mentions.ts';
import { readTitle } from './read-text.ts';

/** The category of what a title is about, in any of the languages; nothing when we cannot tell. */
export function suggestCategory(title: string): string | undefined {
  const [first, ...others] = mentionsOf(readTitle(title), 'title')
    .filter((mention) => mention.isSubject)
    .flatMap((mention) => mention.concepts[0] ?? []);
  if (first?.kind !== 'brand') return first?.category;
  // 'Samsung frigo' is a fridge, but 'Dacia Logan climatisation' is still a car.
  const model = others.find((concept) => concept.parents.includes(first.id));
  const isVehicle = categoryPath(first.category ?? '')[0]?.id === 'vehicles';
  const thing = isVehicle ? undefined : others.find(({ kind }) => kind === 'thing');
  return (model ?? (first.parents.length > 0 ? undefined : thing) ?? first).category;
}
