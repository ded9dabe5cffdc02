import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { LISTINGS_PER_PAGE } from '#domain/limits.ts';
import type { SearchQuery } from '#domain/listings/search-query.ts';
import { allAttributes, attributesOf, categoryPath } from '#domain/market/categories.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { facetSearchesOf, isCounted } from '#domain/search/facets.ts';
import { MOST_COUNTED } from '#server/modules/search/most-counted.ts';
import { findProgram, freePorts, startProgram } from '../../../scripts/services/program.js';
import { type Batch, batchesOf } from '../ads/batches.ts';
import { keptFolder, warmed } from './kept.ts';

type Call = (method: string, path: string, body?: unknown) => Promise<unknown>;

const POLL_MS = 200;
const COMMON_FACETS = ['category', 'city', 'price', 'photo', 'attr.deal'];
const SORTS = { newest: 'posted:desc', price_asc: 'amount:asc', price_desc: 'amount:desc' };

/** To Meilisearch a dot in a name means a nested field. */
const fieldOf = (facet: string) => facet.replace('attr.', 'attr_');

const SETTINGS = {
  searchableAttributes: ['title', 'description'],
  filterableAttributes: [
    ...new Set([...COMMON_FACETS, ...allAttributes(MOROCCO).map(({ id }) => `attr.${id}`)]),
  ]
    .map(fieldOf)
    .concat('amount'),
  sortableAttributes: ['amount', 'posted'],
  // A chosen order comes before relevance, and the newest ad wins a tie, as in Joutia.
  rankingRules: ['sort', 'words', 'typo', 'proximity', 'attribute', 'exactness', 'posted:desc'],
  pagination: { maxTotalHits: MOST_COUNTED },
};

/** The ad, with the facet values and the numbers that Joutia's index holds of it. */
function documentOf({ row, entry }: Batch['ads'][number], posted: number) {
  const { id, title, description, owner_id: seller } = row;
  const document = { id, title, description, seller, posted, photos: JSON.parse(row.photos) };
  for (const line of entry.facets) {
    const [, facet, value] = /^(.+?)=(.*)$/.exec(line);
    document[fieldOf(facet)] = [...(document[fieldOf(facet)] ?? []), value];
  }
  for (const [name, value] of Object.entries(entry.numbers)) document[`attr_${name}`] = value;
  const category = categoryPath(MOROCCO, row.category).map((each) => each.id);
  return { ...document, category, amount: row.price ?? undefined };
}

async function running<Result>(folder: string, work: (call: Call, pid: number) => Promise<Result>) {
  const [port] = await freePorts(1);
  const agent = new Agent({ keepAlive: true });
  const headers = { 'content-type': 'application/json' };
  const call: Call = async (method, path, body) => {
    const response = await new Promise((resolve, reject) => {
      request({ host: '127.0.0.1', port, method, path, agent, headers }, resolve)
        .on('error', reject)
        .end(JSON.stringify(body));
    });
    const answer = await json(response);
    if (response.statusCode >= 300) throw new Error(`Meilisearch: ${answer.message}`);
    return answer;
  };
  const service = await startProgram({
    name: 'meilisearch',
    words: ['--no-analytics', '--http-addr', `127.0.0.1:${port}`, '--log-level', 'WARN'],
    folder,
    check: () => call('GET', '/health'),
  });
  try {
    return await work(call, service.pid());
  } finally {
    agent.destroy();
    await service.stop();
  }
}

async function fill(call: Call, ads: number) {
  const tasks = [await call('PATCH', '/indexes/ads/settings', SETTINGS)];
  let posted = 0;
  for await (const batch of batchesOf(ads)) {
    const documents = batch.ads.map((ad) => documentOf(ad, posted++));
    tasks.push(await call('POST', '/indexes/ads/documents?primaryKey=id', documents));
  }
  for (const { taskUid } of tasks) {
    for (;;) {
      const { status, error } = await call('GET', `/tasks/${taskUid}`);
      if (error) throw new Error(`Meilisearch: ${error.message}`);
      if (status === 'succeeded') break;
      await sleep(POLL_MS);
    }
  }
}

export function keptMeilisearch(ads: number): Promise<string> {
  findProgram('meilisearch');
  return keptFolder(`meilisearch-${ads}`, (folder) => running(folder, (call) => fill(call, ads)));
}

export async function withMeilisearch<Result>(
  ads: number,
  work: (call: Call, pid: number) => Promise<Result>,
) {
  return running(await warmed(await keptMeilisearch(ads)), work);
}

function filtersOf({
  category,
  city,
  minPrice,
  maxPrice,
  withPhoto,
  attributes = {},
}: SearchQuery) {
  return [
    category && `category = '${category}'`,
    city && `city = '${city}'`,
    minPrice !== undefined && `amount >= ${minPrice}`,
    maxPrice !== undefined && `amount <= ${maxPrice}`,
    withPhoto && 'photo = yes',
    ...Object.entries(attributes).map(([id, value]) =>
      value.includes('..')
        ? `attr_${id} ${value.replace('..', ' TO ')}`
        : `attr_${id} = '${value}'`,
    ),
  ].filter(Boolean);
}

/**
 * A page with highlights, the total and the facets, in one request. A chosen filter's facet is
 * counted without that filter by a search of its own, as Meilisearch's manual advises.
 */
export async function searchMeilisearch(call: Call, query: SearchQuery): Promise<number> {
  const search = (asked: SearchQuery, facets: string[]) => ({
    ...{ indexUid: 'ads', q: asked.q, matchingStrategy: 'all' },
    ...{ filter: filtersOf(asked), facets: facets.map(fieldOf) },
  });
  const apart = facetSearchesOf(MOROCCO, query);
  const details = attributesOf(MOROCCO, query.category ?? '').filter(isCounted);
  const own = [...new Set([...COMMON_FACETS, ...details.map(({ id }) => `attr.${id}`)])].filter(
    (facet) => !apart.some(({ filter }) => filter === facet),
  );
  const page = {
    ...search(query, own),
    ...{ page: 1, hitsPerPage: LISTINGS_PER_PAGE, showMatchesPosition: Boolean(query.q) },
    sort: SORTS[query.sort] && [SORTS[query.sort]],
  };
  const counts = apart.map((wider) => ({ ...search(wider.query, [wider.filter]), limit: 0 }));
  const { results } = await call('POST', '/multi-search', { queries: [page, ...counts] });
  return results[0].totalHits;
}
