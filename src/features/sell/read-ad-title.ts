import type { Attributes } from '#domain/market/attributes.ts';
import type { Market } from '#domain/market/market.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { request } from '#src/data/request.ts';

export interface TitleReading {
  category: string | null;
  attributes: Attributes;
}

const LONGEST_WAIT_MS = 3 * SECOND_MS;

async function readOnDevice(market: Market, title: string, chosen: string): Promise<TitleReading> {
  // The lexicon is large, and the form works without it.
  const [{ suggestCategory }, { attributesInTitle }] = await Promise.all([
    import('#domain/search/suggest-category.ts'),
    import('#domain/search/title-attributes.ts'),
  ]);
  const category = suggestCategory(market, title) ?? null;
  return { category, attributes: attributesInTitle(market, title, chosen || (category ?? '')) };
}

/** The server knows where the site's sellers file such ads. Without it, the device reads the title. */
export async function readAdTitle(
  market: Market,
  title: string,
  chosen: string,
): Promise<TitleReading> {
  const path = `/search/category?${new URLSearchParams({ title, category: chosen })}`;
  const fromServer = request<TitleReading>({ method: 'GET', path }).then(
    ({ data }) => data,
    () => undefined,
  );
  const tooLate = new Promise<undefined>((resolve) =>
    setTimeout(() => resolve(undefined), LONGEST_WAIT_MS),
  );
  return (await Promise.race([fromServer, tooLate])) ?? readOnDevice(market, title, chosen);
}
