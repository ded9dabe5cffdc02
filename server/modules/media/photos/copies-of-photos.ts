import { sql } from 'kysely';
import type { Db } from '#server/platform/database/store.ts';

/** Two hashes this close agree in at least one of their quarters, and each quarter has an index. */
const MAX_DIFFERENT_BITS = 3;
const QUARTER_STARTS = [0, 4, 8, 12];
const MAX_CANDIDATES = 1000;

const isHash = (fingerprint: string) => /^[\da-f]{16}$/.test(fingerprint);

function differentBits(a: string, b: string): number {
  return (BigInt(`0x${a}`) ^ BigInt(`0x${b}`)).toString(2).replaceAll('0', '').length;
}

/** The ids of other accounts' photos that show the same picture as one of these, even resized. */
export async function copiesOfPhotos(db: Db, photoIds: string[]): Promise<string[]> {
  if (photoIds.length === 0) return [];
  const photos = db.selectFrom('photos').select(['id', 'owner_id', 'fingerprint']);
  const originals = await photos.where('id', 'in', photoIds).execute();
  const copies = new Set<string>();
  for (const { owner_id, fingerprint } of originals.filter((row) => isHash(row.fingerprint))) {
    for (const start of QUARTER_STARTS) {
      const candidates = await photos
        .where(
          sql`substr(fingerprint, ${sql.lit(start + 1)}, 4)`,
          '=',
          fingerprint.slice(start, start + 4),
        )
        .where('owner_id', '!=', owner_id)
        .limit(MAX_CANDIDATES)
        .execute();
      for (const other of candidates.filter((row) => isHash(row.fingerprint))) {
        if (differentBits(fingerprint, other.fingerprint) <= MAX_DIFFERENT_BITS)
          copies.add(other.id);
      }
    }
  }
  return [...copies];
}
