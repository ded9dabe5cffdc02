import { LISTINGS_PER_PAGE } from '#domain/limits.ts';
import type { SearchQuery } from '#domain/listings/search-query.ts';
import { findCategory } from '#domain/market/categories.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { wideningsOf } from '#domain/search/widenings.ts';
import type { Ask } from './mariadb.ts';

const PRICE_BAND = 'interval(price, 100, 500, 2e3, 5e3, 2e4, 5e4, 1e5, 2e5, 5e5, 1e6, 2e6)';
const ORDERS = { price_asc: 'price', price_desc: 'price desc', newest: 'id desc' };

const matchOf = (q: string) =>
  `match (title, description) against ('${q.replace(/\S+/g, '+$&')}' in boolean mode)`;

function attributeCondition([id, value]: [string, string]) {
  const [min, max] = value.split('..');
  const stored = id === 'deal' ? 'deal' : `json_value(attributes, '$.${id}')`;
  return max ? `${stored} between ${min} and ${max}` : `${stored} = '${value}'`;
}

/** The queries are the benchmark's own, so nothing in them needs escaping. */
function source({ q, category, city, minPrice, maxPrice, withPhoto, attributes }: SearchQuery) {
  const conditions = [
    q && matchOf(q),
    category &&
      `${findCategory(MOROCCO, category).parentId ? 'category' : 'branch'} = '${category}'`,
    city && `city = '${city}'`,
    minPrice && `price >= ${minPrice}`,
    maxPrice && `price <= ${maxPrice}`,
    withPhoto && 'has_photo',
    ...Object.entries(attributes ?? {}).map(attributeCondition),
  ];
  return `from ads where ${conditions.filter(Boolean).join(' and ') || 'true'}`;
}

function columnOf(filter: string): string | undefined {
  if (filter.startsWith('attr.')) return filter === 'attr.deal' ? 'deal' : 'details';
  return { city: 'city', price: PRICE_BAND }[filter];
}

/** A page, a count and the product's facets, in few passes over the matches. Gives the count. */
export async function searchMariaDb(ask: Ask, query: SearchQuery): Promise<number> {
  const order = ORDERS[query.sort] ?? (query.q ? `${matchOf(query.q)} desc` : ORDERS.newest);
  const facet = (columns: string, of = query) =>
    `select ${columns}, count(*) ${source(of)} group by ${columns} order by null`;
  // As in the product, a chosen city, price or option is counted without its own filter.
  const wider = wideningsOf(MOROCCO, query).filter(({ filter }) => columnOf(filter));
  const statements = [
    `select count(*) ${source(query)}`,
    `select * ${source(query)} order by ${order} limit ${LISTINGS_PER_PAGE}`,
    facet(`category, ${PRICE_BAND}, has_photo, deal`),
    !query.city && facet('city'),
    query.category && facet('details'),
    ...wider.map(({ filter, query }) => facet(columnOf(filter), query)),
  ];
  const [count] = await ask(statements.filter(Boolean).join('; '));
  return Number(count);
}
