import { ALL_CATEGORIES, findCategory } from '#domain/categories/categories.ts';
import { suggestCategory } from '#domain/search/suggest-category.ts';
import { fold } from '#domain/text/fold.ts';
import { nameKey } from '#domain/text/names.ts';

const DEALS = {
  sale: /\ba vendre\b|\bfor sale\b|للبيع/,
  rent: /\ba louer\b|\bfor rent\b|للكراء|للايجار/,
};

const BY_NAME = new Map(
  ALL_CATEGORIES.flatMap(({ id, names }) =>
    [id, ...Object.values(names)].map((name) => [nameKey(name), id] as const),
  ),
);

/** Reads a label such as 'Appartements, à vendre' or 'Véhicules > Motos', and else the title. */
export function readCategory(label: string, title: string): { category: string; deal?: string } {
  if (findCategory(label)) return { category: label };
  const folded = fold(label);
  const [deal, wording = ''] =
    Object.entries(DEALS).find(([, pattern]) => pattern.test(folded)) ?? [];
  const name = folded.replace(wording, '').split('>').at(-1) ?? '';
  const category =
    BY_NAME.get(nameKey(name)) ?? suggestCategory(name) ?? suggestCategory(title) ?? 'other';
  return { category, deal };
}
