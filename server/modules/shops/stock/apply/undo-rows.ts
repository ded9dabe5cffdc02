import type { AdValues } from '#domain/csv/csv-import.ts';
import { checkAttributes } from '#domain/market/attributes.ts';
import { applyEvent } from '#server/modules/listings/life/apply-event.ts';
import { forgetSaleSince } from '#server/modules/listings/life/sales.ts';
import { findListing, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { unlessRefused } from '#server/platform/refusal.ts';
import { differences, valuesOf, withFacts } from '../ad-values.ts';
import { stampOf } from '../facts.ts';
import type { ImportRow } from '../import-rows.ts';
import { forgetOrigin, saveOrigins } from '../origins.ts';
import type { Plan } from '../stock-rows.ts';
import { checkedChange, moveTowards } from './change-ad.ts';
import type { Preparation } from './walk-rows.ts';

/** Says whether the ad is now wholly as it was before the import. */
type Undo = (write: Write, ad: ListingRow) => Promise<boolean>;

/** The facts of an ad that somebody has changed since the import wrote `after`. */
function changedSince(after: AdValues, current: AdValues, { reading }: Plan): string[] {
  const isOnSale = ['approved', 'expiring', 'pending', 'expired'].includes(current.status);
  // A photo whose host was down arrives after the import.
  const hasLatePhotos =
    current.photos.length > after.photos.length &&
    current.photos.length <= (reading?.photos?.length ?? 0);
  return differences(after, current).filter(
    (name) =>
      !(name === 'status' && after.status === 'approved' && isOnSale) &&
      !(name === 'photos' && hasLatePhotos),
  );
}

/** A new ad is deleted. One that a buyer has written about is paused, so that the thread lives on. */
function undoNew(plan: Plan, current: AdValues): Undo {
  return async (write, ad) => {
    if (changedSince(plan.after, current, plan).length > 0 || ad.reserved_for) return false;
    const thread = await write.db
      .selectFrom('conversations')
      .select('id')
      .where('listing_id', '=', ad.id)
      .limit(1)
      .executeTakeFirst();
    if (!thread) {
      await forgetSaleSince(write, ad.id, ad.created_at);
      await applyEvent(write, ad, { type: 'delete' }, { inBulk: true });
      return true;
    }
    const { status } = await moveTowards(write, ad, 'deactivated');
    if (plan.origin) {
      const stamp = stampOf({ status }, plan.origin.stamp);
      await saveOrigins(write.db, [{ ...plan.origin, listing_id: ad.id, stamp }]);
    }
    return status !== 'pending';
  };
}

/** Each field goes back by itself, unless it has been edited since. */
async function undoChange(context: Context, stock: ImportRow, plan: Plan, current: AdValues) {
  const { listingId, before = plan.after, after, origin, formerOrigin } = plan;
  const edited = changedSince(after, current, plan);
  const written = differences(before, after);
  const restored = withFacts(
    current,
    before,
    written.filter((name) => !edited.includes(name)),
  );
  const market = await currentMarket(context.db);
  if (written.length > 0)
    restored.attributes = checkAttributes(
      market,
      restored.category,
      restored.attributes,
    ).attributes;
  const ids = { ownerId: stock.owner_id, listingId };
  const change = await unlessRefused(checkedChange(context, ids, current, restored));

  const undo: Undo = async (write, ad) => {
    if (!change) return false;
    const { status } = await change(write, ad);
    if (current.status === 'sold' && restored.status !== 'sold')
      await forgetSaleSince(write, listingId, stock.started_at ?? write.now);
    if (formerOrigin) await saveOrigins(write.db, [{ listing_id: listingId, ...formerOrigin }]);
    else if (origin) await forgetOrigin(write.db, listingId);
    const isHeld = status === 'pending' && before.status !== 'pending';
    return !isHeld && !written.some((name) => edited.includes(name));
  };
  return undo;
}

/** Takes back what an import did to its ads, and leaves what has been done to them since. */
export function undoRows(context: Context, stock: ImportRow): Preparation {
  return async (rows) => {
    const steps: { seen: ListingRow; undo: Undo; isCounted: boolean }[] = [];
    for (const { number, outcome, plan } of rows) {
      const wasKept = outcome === 'missing' && !plan?.origin;
      if (!plan || wasKept || number > stock.last_row) continue;
      const seen = await findListing(context.db, plan.listingId);
      if (!seen || seen.status === 'deleted') continue;
      const current = valuesOf(seen, context.now());
      const undo = plan.before
        ? await undoChange(context, stock, plan, current)
        : undoNew(plan, current);
      steps.push({ seen, undo, isCounted: outcome !== 'same' });
    }

    return async (write, counts) => {
      for (const { seen, undo, isCounted } of steps) {
        await lockListing(write, seen.id);
        const ad = await findListing(write.db, seen.id);
        const isAsSeen = ad?.version === seen.version && ad.status === seen.status;
        const isRestored = isAsSeen && (await undo(write, ad));
        if (isCounted) counts[isRestored ? 'restored' : 'left']++;
      }
    };
  };
}
