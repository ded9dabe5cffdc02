import type { AdValues, Counts } from '#domain/csv/csv-import.ts';
import { createListings, holdsAhead } from '#server/modules/listings/create-listing.ts';
import { findListing, type ListingRow } from '#server/modules/listings/listing-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import { attachPhotos } from '#server/modules/media/photos/photo-rows.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { differences, fieldsOfValues, valuesOf } from '../ad-values.ts';
import { stampOf } from '../facts.ts';
import { formerPhotosOf } from '../forget-imports.ts';
import { choicesOf, type ImportRow } from '../import-rows.ts';
import { saveOrigins } from '../origins.ts';
import { photoImporter } from '../photos/import-photos.ts';
import type { PhotoSource } from '../photos/photo-source.ts';
import { retryPhotosLater } from '../photos/retry-photos.ts';
import { type Plan, type StockRow, saveRows, tally } from '../stock-rows.ts';
import { checkedChange, moveTowards } from './change-ad.ts';
import type { Preparation } from './walk-rows.ts';

const WITHDRAWN = { pause: 'deactivated', sold: 'sold' } as const;

const havePhotosOf = (a: AdValues, b?: AdValues) => a.photos.join() === (b?.photos.join() ?? '');

function leftOut({ number, cells, title, outcome }: StockRow, code: string): StockRow {
  // An ad that the file lacks has no row to report.
  if (outcome === 'missing') return { number, cells, title, outcome, warnings: [{ code }] };
  return { number, cells, title, outcome: 'skipped', skip: { code }, warnings: [] };
}

/** Carries out what the comparison planned. Only the operator's new ads go past moderation. */
export function applyRows(
  context: Context,
  stock: ImportRow,
  source: PhotoSource | undefined,
): Preparation {
  const { owner_id: ownerId } = stock;
  const { missing, fetchPhotos } = choicesOf(stock);
  const photos = photoImporter(context, ownerId, { source, fetch: fetchPhotos });
  const trusted = stock.source === 'command';

  /** The row with what only now is known: which photos are sound, and what to do if it is missing. */
  async function settled(row: StockRow, plan: Plan) {
    const { before, after, origin, formerOrigin, reading } = plan;
    if (!reading) {
      if (missing === 'keep' || after.status === 'pending') return undefined;
      const status = WITHDRAWN[missing];
      // When its row returns, the file will then have changed its status back.
      const stamp = stampOf({ status }, formerOrigin?.stamp);
      const withdrawn = { row_key: formerOrigin?.row_key ?? '', stamp };
      return { row, plan: { ...plan, after: { ...after, status }, origin: withdrawn } };
    }
    if (havePhotosOf(after, before)) return { row, plan };
    const {
      ids = before?.photos ?? [],
      warnings,
      later,
    } = await photos.prepare({ ...reading, ad: after }, before?.photos);
    const all = new Map([...row.warnings, ...warnings].map((note) => [JSON.stringify(note), note]));
    const stamped = origin && { ...origin, stamp: stampOf({ photos: ids.join() }, origin.stamp) };
    const made = { ...after, photos: ids };
    const outcome = before && differences(before, made).length === 0 ? 'same' : row.outcome;
    return {
      row: { ...row, outcome, warnings: [...all.values()] },
      plan: { ...plan, after: made, origin: stamped },
      later,
    };
  }

  async function prepared(planned: StockRow, firstPlan: Plan) {
    const found = await settled(planned, firstPlan);
    if (!found) return undefined;
    const { plan, later } = found;
    const row = plan === firstPlan ? planned : { ...found.row, plan };
    const { listingId, before, after } = plan;
    try {
      if (before) {
        const change = await checkedChange(context, { ownerId, listingId }, before, after);
        return { planned, row, plan, later, change };
      }
      const fields = { ...fieldsOfValues(after), id: listingId };
      const holds = trusted ? [] : await holdsAhead(context, ownerId, fields);
      return { planned, row, plan, later, ad: { ...fields, reference: after.reference, holds } };
    } catch (error) {
      // Its category, or a choice in it, has left the market since the preview.
      if (error instanceof Refusal) return { planned, row: leftOut(planned, 'changed_since') };
      throw error;
    }
  }

  type Prepared = NonNullable<Awaited<ReturnType<typeof prepared>>>;

  /** The ad as it then stands, or nothing if it is no longer the one that the preview showed. */
  async function changeAd(write: Write, { plan, change }: Prepared) {
    if (!plan?.before || !change) return undefined;
    const { listingId, before, after } = plan;
    await lockListing(write, listingId);
    const ad = await findListing(write.db, listingId);
    if (ad?.version !== before.version) return undefined;
    const { status } = valuesOf(ad, context.now());
    if (status === 'deleted' || (status !== before.status && before.status !== after.status))
      return undefined;
    if (!havePhotosOf(after, before))
      await attachPhotos(write, ownerId, formerPhotosOf(stock.id, listingId), before.photos);
    return change(write, ad);
  }

  function count(counts: Counts, { outcome }: StockRow, ad: ListingRow) {
    if (outcome === 'missing') counts.withdrawn++;
    else if (outcome !== 'same') counts[ad.status === 'pending' ? 'held' : 'published']++;
  }

  return async (rows) => {
    const steps: Prepared[] = [];
    for (const row of rows) {
      const step = row.plan && (await prepared(row, row.plan));
      if (step) steps.push(step);
    }

    return async (write, counts) => {
      const newAds = steps.flatMap(({ ad }) => ad ?? []);
      const made = new Map((await createListings(write, ownerId, newAds)).map((ad) => [ad.id, ad]));
      const origins: Parameters<typeof saveOrigins>[1] = [];
      const revised: StockRow[] = [];
      for (const step of steps) {
        const { planned, plan, later } = step;
        const fresh = plan && made.get(plan.listingId);
        const ad = fresh
          ? await moveTowards(write, fresh, plan.after.status)
          : await changeAd(write, step);
        const row = ad || planned.outcome === 'same' ? step.row : leftOut(planned, 'changed_since');
        if (row !== planned) {
          revised.push(row);
          tally(counts, planned, -1);
          tally(counts, row);
        }
        if (!ad) continue;
        count(counts, row, ad);
        if (plan?.origin) origins.push({ listing_id: ad.id, ...plan.origin });
        if (later) await retryPhotosLater(write, ad.id, later, { trusted });
      }
      await saveOrigins(write.db, origins);
      await saveRows(write.db, stock.id, revised);
    };
  };
}
