import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { photoUrl } from '#domain/photos/photo.ts';
import { INDEX_VERSION } from '#server/modules/search/index-version.ts';
import { indexed } from '#server/modules/search/indexed.ts';
import { diceOf } from '../../simulation/dice.ts';
import { inventAd } from './invent-ad.ts';
import { type Dice, skewedRank } from './skew.ts';

/** Ads and stores are kept here between runs. Delete it after changing how ads are made. */
export const CACHE = join(tmpdir(), `joutia-bench-stores-${INDEX_VERSION >>> 0}`);
export const ADS_PER_BATCH = 10_000;
const SELLERS_PER_BATCH = 2000;

const idFrom = (dice: Dice) =>
  Array.from({ length: 4 }, () => dice.between(2 ** 20, 2 ** 25 - 1).toString(32)).join('');

function inventBatch(number: number) {
  const dice = diceOf(Math.imul(number + 1, 0x9e3779b1));
  const prefix = number.toString(32).padStart(2, '0');
  const newId = () => idFrom(dice).slice(0, 18) + prefix;
  const sellers = Array.from({ length: SELLERS_PER_BATCH }, newId);
  const ads = Array.from({ length: ADS_PER_BATCH }, () => {
    const ad = inventAd(dice);
    const photos = Array.from({ length: dice.chance(0.85) ? dice.between(1, 4) : 0 }, newId).map(
      (id) => ({ id, url: photoUrl(id), width: 1600, height: 1200, color: '#8a7f70' }),
    );
    const row = {
      ...ad,
      id: newId(),
      owner_id: dice.chance(0.6) ? dice.pick(sellers) : sellers[skewedRank(dice, sellers.length)],
      district: null,
      locality: null,
      attributes: JSON.stringify(ad.attributes),
      photos: JSON.stringify(photos),
    };
    return { row, ...indexed(MOROCCO, row) };
  });
  return { sellers, ads };
}

export type Batch = ReturnType<typeof inventBatch>;

/** The same ads for every store and every run, each with what the product's own rules index of it. */
export async function* batchesOf(ads: number, skipped = 0): AsyncGenerator<Batch> {
  await mkdir(CACHE, { recursive: true });
  for (let number = skipped / ADS_PER_BATCH; number < ads / ADS_PER_BATCH; number++) {
    const path = join(CACHE, `ads-${number}.json`);
    if (!existsSync(path)) {
      await writeFile(`${path}.${process.pid}`, JSON.stringify(inventBatch(number)));
      await rename(`${path}.${process.pid}`, path);
    }
    yield JSON.parse(await readFile(path, 'utf8'));
    process.stderr.write(`${(number + 1) * ADS_PER_BATCH} of ${ads} ads\r`);
  }
}
