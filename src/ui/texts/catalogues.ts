import type { Locale } from '#domain/locales.ts';
import { createStore } from '../store.ts';

export type Texts = Record<string, string>;

const files = import.meta.glob<Texts>(
  [
    '/src/locales/*/*.json',
    '/src/locales/*/errors/{bulk,client,fields}.json',
    '!**/{mail,noscript}.json',
  ],
  { import: 'default' },
);

/** The texts that have arrived so far. They only grow, so the server shares them between visitors. */
export const loadedTexts = createStore<Partial<Record<Locale, Texts>>>({});
const loadedFiles = new Set<string>();

/** Every area asked for so far: what a change of language must fetch before it shows. */
export const areasInUse = new Set<string>();

/** The catalogue files of these areas, as paths from the project's root. */
export function catalogueFiles(locale: Locale, areas: readonly string[]): string[] {
  return areas.map((area) => `/src/locales/${locale}/${area}.json`).filter((file) => file in files);
}

export function hasTexts(locale: Locale, areas: readonly string[]): boolean {
  return catalogueFiles(locale, areas).every((file) => loadedFiles.has(file));
}

export async function loadTexts(locale: Locale, areas: readonly string[]): Promise<void> {
  for (const area of areas) areasInUse.add(area);
  const missing = catalogueFiles(locale, areas).filter((file) => !loadedFiles.has(file));
  if (missing.length === 0) return;
  const arrived = await Promise.all(missing.map((file) => files[file]?.()));
  for (const file of missing) loadedFiles.add(file);
  const all = loadedTexts.get();
  loadedTexts.set({ ...all, [locale]: Object.assign({}, all[locale], ...arrived) });
}
