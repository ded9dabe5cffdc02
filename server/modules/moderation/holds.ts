import { createHash } from 'node:crypto';
import type { Photo } from '#domain/photos/photo.ts';
import { findWords } from '#domain/search/find-words.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { DAY_MS } from '#domain/timing.ts';
import { getUser } from '#server/modules/identity/users/user-rows.ts';
import type { ListingChange, Reader } from '#server/modules/listings/hooks.ts';
import { type ListingRow, ownListings } from '#server/modules/listings/listing-rows.ts';
import { copiesOfPhotos } from '#server/modules/media/photos/copies-of-photos.ts';
import { onSearchThread } from '#server/modules/search/thread/search-pool.ts';
import { timeIn } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { RateLimit } from '#server/platform/rate-limiter.ts';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    listing_texts: { listing_id: string; owner_id: string; fingerprint: string };
  }
}

/** Strangers write short texts alike without copying. */
const FEWEST_WORDS_OF_A_COPY = 12;
const TIMES_TOO_CHEAP = 5;
const TIMES_TOO_DEAR = 10;
/** A seller with this many ads online in a category knows its prices. */
const ADS_OF_A_REGULAR = 3;
const NEW_ACCOUNT_PACE: RateLimit = { name: 'new-account-ads', calls: 30, seconds: 3600 };

type Check = (reader: Reader, change: ListingChange) => Promise<string[]>;

function fingerprintOf({ description }: ListingRow): string | undefined {
  const words = foldedWords(description);
  if (words.length < FEWEST_WORDS_OF_A_COPY) return undefined;
  return createHash('sha256').update(words.join(' ')).digest('base64url').slice(0, 22);
}

export async function rememberTexts({ db }: Write, ads: ListingRow[]) {
  const rows = ads.flatMap((ad) => {
    const fingerprint = fingerprintOf(ad);
    return fingerprint ? { listing_id: ad.id, owner_id: ad.owner_id, fingerprint } : [];
  });
  if (rows.length > 0) await db.insertInto('listing_texts').values(rows).execute();
}

export async function followText(write: Write, { before, after }: ListingChange) {
  if (before?.description === after.description) return;
  await write.db.deleteFrom('listing_texts').where('listing_id', '=', after.id).execute();
  await rememberTexts(write, [after]);
}

export async function bannedWordsIn(db: Db, text: string): Promise<string[]> {
  const banned = await db.selectFrom('banned_words').select('word').execute();
  return findWords(
    text,
    banned.map(({ word }) => word),
  );
}

const bannedWords: Check = async ({ db }, { after }) => {
  const attributes = Object.values(JSON.parse(after.attributes));
  const text = [after.title, after.description, after.locality, ...attributes].join('\n');
  return (await bannedWordsIn(db, text)).map((word) => `banned_word:${word}`);
};

const copiedText: Check = async ({ db }, { after }) => {
  const fingerprint = fingerprintOf(after);
  if (!fingerprint) return [];
  const other = await db
    .selectFrom('listing_texts')
    .select('listing_id')
    .where('fingerprint', '=', fingerprint)
    .where('owner_id', '!=', after.owner_id)
    .limit(1)
    .executeTakeFirst();
  return other ? [`copied_text:${other.listing_id}`] : [];
};

const copiedPhoto: Check = async ({ db }, { after }) => {
  const photos: Photo[] = JSON.parse(after.photos);
  const copies =
    photos.length > 0
      ? await copiesOfPhotos(
          db,
          photos.map(({ id }) => id),
        )
      : [];
  if (copies.length === 0) return [];
  const use = await db
    .selectFrom('photo_uses')
    .select('used_by')
    .where('photo_id', 'in', copies)
    .where('used_by', 'like', 'listing:%')
    .limit(1)
    .executeTakeFirst();
  return use ? [use.used_by.replace('listing', 'copied_photo')] : [];
};

/** Without the order, SQLite would go by the index of statuses, through everybody's ads. */
export function adsOfARegular(db: Db, ownerId: string, category: string) {
  return ownListings(db, ownerId)
    .where('status', '=', 'approved')
    .where('category', '=', category)
    .orderBy('created_at', 'desc')
    .limit(ADS_OF_A_REGULAR);
}

const oddPrice: Check = async ({ db, context }, { after }) => {
  const { price, category } = after;
  if (!price) return [];
  const own = await adsOfARegular(db, after.owner_id, category).execute();
  if (own.length === ADS_OF_A_REGULAR) return [];
  const usual = await onSearchThread(context, 'guidePrice', after, context.now());
  if (!usual) return [];
  const isOdd = price < usual.low / TIMES_TOO_CHEAP || price > usual.high * TIMES_TOO_DEAR;
  return isOdd ? [`odd_price:${usual.estimate}`] : [];
};

const postingFast: Check = async ({ db, context }, { before, after }) => {
  if (before) return [];
  const owner = await getUser(db, after.owner_id);
  if (owner.pro || owner.created_at < timeIn(context, -DAY_MS)) return [];
  return (await context.limiter.allows(NEW_ACCOUNT_PACE, after.owner_id)) ? [] : ['posting_fast'];
};

const CHECKS: [check: Check, reads: (keyof ListingRow)[]][] = [
  [bannedWords, ['title', 'description', 'locality', 'attributes']],
  [copiedText, ['description']],
  [copiedPhoto, ['photos']],
  [oddPrice, ['price', 'title', 'category']],
  [postingFast, []],
];

/** An edit of a cleared ad is checked only for what it changed: the rest has been accepted. */
export async function holdsOf(reader: Reader, change: ListingChange): Promise<string[]> {
  const { before, after } = change;
  const holds: string[] = [];
  for (const [check, reads] of CHECKS) {
    const isAccepted =
      before?.holds === '[]' && reads.every((name) => before[name] === after[name]);
    if (!isAccepted) holds.push(...(await check(reader, change)));
  }
  return holds;
}
