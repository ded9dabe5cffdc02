import { setImmediate as nextTurn } from 'node:timers/promises';
import { wants } from '#domain/notifications/notification-types.ts';
import { slicesOf } from '#domain/slices.ts';
import { SECOND_MS } from '#domain/timing.ts';
import { displayName } from '#domain/users/display-name.ts';
import { blockedWith } from '#server/modules/identity/relations/blocked-with.ts';
import { followersOf } from '#server/modules/identity/relations/relations.ts';
import { findUser, getUser, type UserRow } from '#server/modules/identity/users/user-rows.ts';
import type { ListingChange } from '#server/modules/listings/hooks.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';
import { PEOPLE_PER_BATCH } from '#server/modules/notifications/in-batches.ts';
import { type AdNews, summarise } from '#server/modules/notifications/summarise.ts';
import type { Context } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { type Match, matchesOf } from './alert-matches.ts';
import {
  noteChange,
  notePublished,
  readWaiting,
  takeWaiting,
  type Waiting,
  type WaitingAd,
} from './waiting-ads.ts';

/** Ads that are approved within this time are tried on the saved searches together. */
const GATHERING_MS = 3 * SECOND_MS;
const ADS_PER_BATCH = 500;

function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  }
  return groups;
}

function resultsPath(query: string): string {
  const results = new URLSearchParams(query);
  results.set('sort', 'newest');
  return `/browse?${results}`;
}

/** One person's matches of one kind among one seller's ads. An ad counts once, whichever searches find it. */
function searchNews(matches: Match[]): AdNews | undefined {
  const latest = matches.at(-1);
  if (!latest) return undefined;
  const { ad, news } = latest;
  const count = new Set(matches.map((match) => match.ad.id)).size;
  const findingAll = [...groupBy(matches, ({ search }) => search.query)]
    .filter(([, found]) => found.length === count)
    .map(([query]) => query);
  return {
    type: 'saved_search',
    topic: `${ad.owner_id} ${news}`,
    count,
    values: { title: ad.title, news },
    listingId: ad.id,
    lists: [...findingAll, `seller=${ad.owner_id}`].map(resultsPath),
    key: ad.id,
  };
}

function followerNews(seller: UserRow, newAds: WaitingAd[]): AdNews | undefined {
  const ad = newAds.at(-1);
  return (
    ad && {
      type: 'followed_seller',
      topic: seller.id,
      count: newAds.length,
      values: { sender: displayName(seller), title: ad.title },
      listingId: ad.id,
      lists: [`/sellers/${seller.id}`],
      senderId: seller.id,
      key: ad.id,
    }
  );
}

/**
 * A person hears of a new ad once. A follower's summary covers all the seller's new ads, and a
 * single one is told by the search that it matches.
 */
async function tell(write: Write, userId: string, matches: Match[], asFollower?: AdNews) {
  const user = await findUser(write.db, userId);
  if (!user) return;
  const choices = JSON.parse(user.notification_choices);
  const ofKind = (kind: Match['news']) => searchNews(matches.filter(({ news }) => news === kind));
  const ways = asFollower?.count === 1 ? [ofKind('new'), asFollower] : [asFollower, ofKind('new')];
  const chosen = ways.find((way) => way && wants(choices, way.type, 'app'));
  for (const news of [chosen, ofKind('cheaper')]) if (news) await summarise(write, userId, news);
}

async function announce(context: Context, sellerId: string, ads: WaitingAd[], matches: Match[]) {
  const { db } = context;
  const newAds = ads.filter(({ former }) => !former);
  const asFollower = followerNews(await getUser(db, sellerId), newAds);
  const blocked = await blockedWith(db, sellerId);
  const follows = asFollower ? await followersOf(db, sellerId).execute() : [];
  const followers = new Set(follows.map((row) => row.user_id).filter((id) => !blocked.has(id)));
  const searchers = groupBy(matches, ({ search }) => search.user_id);
  const people = [...new Set([...followers, ...searchers.keys()])].sort();
  for (const some of slicesOf(people, PEOPLE_PER_BATCH)) {
    await transact(context, async (write) => {
      for (const id of some) {
        await tell(write, id, searchers.get(id) ?? [], followers.has(id) ? asFollower : undefined);
      }
    });
    await nextTurn();
  }
}

/** Tells those who saved a matching search, and those who follow the seller. */
export const sendAlertsJob: Job<Waiting[]> = {
  type: 'send_search_alerts',
  async run(context, waiting) {
    const ads = await readWaiting(context.db, waiting);
    const matches = groupBy(await matchesOf(context.db, ads), ({ ad }) => ad.owner_id);
    for (const [sellerId, own] of groupBy(ads, (ad) => ad.owner_id)) {
      await announce(context, sellerId, own, matches.get(sellerId) ?? []);
    }
  },
};

/** Takes the waiting ads, and leaves a job that holds their ids: none is lost to a crash. */
export const gatherAlertsJob: Job = {
  type: 'gather_search_alerts',
  run: (context) =>
    transact(context, async (write) => {
      const waiting = await takeWaiting(write, ADS_PER_BATCH);
      if (waiting.length > 0) await enqueue(write, sendAlertsJob, waiting);
      if (waiting.length === ADS_PER_BATCH) await enqueue(write, gatherAlertsJob, null);
    }),
};

const gatherSoon = (write: Write) =>
  enqueue(write, gatherAlertsJob, null, { delayMs: GATHERING_MS, mergeKey: 'all' });

export async function queueAlerts(write: Write, change: ListingChange): Promise<void> {
  if (!change.promoted && (await noteChange(write, change))) await gatherSoon(write);
}

export async function queueAlertsOfNew(write: Write, rows: ListingRow[]): Promise<void> {
  if (await notePublished(write, rows)) await gatherSoon(write);
}
