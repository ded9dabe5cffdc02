import { expect, test } from 'vitest';
import { publishAds } from '#tests/support/publish-ads.ts';
import { serverForTests } from '#tests/support/test-server.ts';
import { BUYER_ADS } from './buyer-ads.ts';
import { BUYER_QUERIES } from './buyer-queries.ts';

const server = serverForTests();

const rowsOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));

const ads = rowsOf(BUYER_ADS).map(([key, category, title, description, city]) => ({
  key,
  fields: { category, title, description: description ?? '', city: city ?? 'rabat' },
}));

function keysOf(labels: string): string[] {
  return (labels.match(/[\w.]+/g) ?? []).flatMap((label) => {
    const named = ads.filter(({ key }) => key === label || key.startsWith(`${label}.`));
    if (named.length === 0) throw new Error(`No ad has the key ${label}`);
    return named.map(({ key }) => key);
  });
}

function faultsOf(found: string[], finds: string, not: string): string[] {
  const wanted = keysOf(finds);
  const missed = wanted.filter((key) => !found.includes(key));
  const wrong = keysOf(not).filter((key) => found.includes(key));
  const isMisranked = finds.includes('>') && found.indexOf(wanted[0]) > found.indexOf(wanted[1]);
  return [
    ...missed.map((key) => `missed ${key}`),
    ...wrong.map((key) => `wrong ${key}`),
    ...(isMisranked ? ['wrong order'] : []),
  ];
}

test('a buyer’s queries find what they must, in order, and no look-alike', async ({ annotate }) => {
  const rows = await publishAds(
    server,
    ads.map(({ fields }) => fields),
  );
  const keyById = new Map(rows.map(({ id }, index) => [id, ads[index].key]));
  const queries = Object.values(BUYER_QUERIES).flatMap(rowsOf);

  const failures = [];
  for (const [q, finds, not = ''] of queries) {
    const { data } = await server.guest.get(`/listings?${new URLSearchParams({ q, limit: '50' })}`);
    const found = data.map(({ id }) => keyById.get(id));
    const faults = faultsOf(found, finds, not);
    if (faults.length > 0) failures.push(`${q}: ${faults.join(', ')}`);
  }

  const passed = queries.length - failures.length;
  await annotate(`buyer: ${passed} of ${queries.length} queries over ${ads.length} ads`);
  expect(failures).toEqual([]);
});
