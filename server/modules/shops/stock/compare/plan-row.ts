import type { AdValues } from '#domain/csv/csv-import.ts';
import { unguarded } from '#domain/csv/spreadsheet-text.ts';
import { newId } from '#domain/ids.ts';
import { checkAttributes } from '#domain/market/attributes.ts';
import { differences, factsOfValues, valuesOf, withFacts } from '../ad-values.ts';
import { eventTowards } from '../apply/event-towards.ts';
import { type Facts, stampOf, stampSays } from '../facts.ts';
import { originOf, type StockAd } from '../origins.ts';
import type { Note } from '../reading/notes.ts';
import type { AdReading } from '../reading/read-ad.ts';
import type { StockRow } from '../stock-rows.ts';
import type { Comparison } from './comparison.ts';

const NOWHERE = 'other//';

/** The ad as the row has it, and the facts that the row speaks for. */
async function said({ photos }: Comparison, reading: AdReading, current: string[] = []) {
  const { ad, reference = null, status = 'approved', given } = reading;
  const { ids, warnings } = await photos.plan(reading, current);
  const values: AdValues = { ...ad, photos: ids ?? [], reference, status };
  const all = factsOfValues(values);
  const names = [...given, 'status'];
  if (ids) names.push('photos');
  const facts: Facts = Object.fromEntries(names.map((name) => [name, all[name] ?? '']));
  return { values, facts, warnings: [...reading.warnings, ...warnings] };
}

export async function planNew(
  comparison: Comparison,
  { number, cells }: StockRow,
  reading: AdReading,
  rowKey: string,
): Promise<StockRow> {
  const { values, facts, warnings } = await said(comparison, reading);
  const { ad, ...rest } = reading;
  const origin = { row_key: rowKey, stamp: stampOf(facts) };
  const plan = { listingId: newId(), after: values, origin, reading: rest };
  return { number, cells, outcome: 'new', title: ad.title, warnings, plan };
}

/** An ad that is in the file stays online. Its status changes otherwise only if the file's did. */
function nextStatus(ad: StockAd, before: AdValues, wanted: AdValues['status'], isNews: boolean) {
  const isLapsing = before.status === 'expired' || before.status === 'expiring';
  const isWanted = isLapsing && wanted === 'approved' ? true : isNews;
  return isWanted && eventTowards(ad, before.status, wanted) ? wanted : before.status;
}

function warningOfKept(ad: StockAd, after: AdValues, values: AdValues, kept: string[]): Note[] {
  const warnings: Note[] = kept.length > 0 ? [{ code: 'edit_kept' }] : [];
  const isOtherStatus = after.status !== values.status && ad.status !== values.status;
  const isOnItsWay = after.status === 'pending' && values.status === 'approved';
  if (isOtherStatus && !isOnItsWay) {
    const status = ad.taken_down ? 'rejected' : ad.status;
    warnings.push({ code: 'status_kept', values: { status } });
  }
  return warnings;
}

/**
 * Merges a row into its ad. A field follows the file if the file has changed it since the ad was
 * last imported or exported, so an edit made in the app outlasts a cell that nobody touched.
 */
export async function planChange(
  comparison: Comparison,
  { number, cells }: StockRow,
  reading: AdReading,
  ad: StockAd,
  known: { rowKey: string; stamp?: string },
): Promise<StockRow> {
  const { market, choices, now, matched } = comparison;
  matched.add(ad.id);
  const before = valuesOf(ad, now);
  const { values, facts, warnings: rowWarnings } = await said(comparison, reading, before.photos);
  const { ad: _content, ...rest } = reading;
  const formerOrigin = originOf(ad);
  const exported = reading.exportedVersion;
  const base = exported ?? formerOrigin?.stamp ?? known.stamp;

  function isNews(name: string): boolean {
    const value = facts[name] ?? '';
    // With nothing to go by, an empty cell erases nothing.
    if (!base)
      return name === 'status' ? Boolean(reading.status) : value !== '' && value !== NOWHERE;
    // Reading may tidy an exported cell, as by taking tags out of it.
    const cell = exported && unguarded(cells[choices.mapping.indexOf(name)] ?? '');
    return !stampSays(base, name, value) && !(cell && stampSays(base, name, cell));
  }

  const differing = differences(before, values).filter(
    (name) => name in facts && name !== 'status',
  );
  const taken = differing.filter(isNews);
  const after = withFacts(before, values, values.reference ? [...taken, 'reference'] : taken);
  if (taken.length > 0)
    after.attributes = checkAttributes(market, after.category, after.attributes).attributes;
  after.status = nextStatus(ad, before, values.status, isNews('status'));
  const kept = differing.filter((name) => base && facts[name] && !taken.includes(name));
  // Said again every week, a range that the ad already has would bury the other warnings.
  const warnings = [
    ...rowWarnings.filter(({ code }) => code !== 'approximate' || taken.includes('mileage')),
    ...warningOfKept(ad, after, values, kept),
  ];

  // An export is a detour: the ad goes on following the file that it came from.
  const isDetour = reading.exportedId === ad.id;
  const origin = isDetour
    ? formerOrigin
    : { row_key: known.rowKey, stamp: stampOf(facts, formerOrigin?.stamp) };
  const isChanged = differences(before, after).length > 0;
  const hasWork =
    isChanged || origin?.row_key !== formerOrigin?.row_key || origin?.stamp !== formerOrigin?.stamp;
  const plan = {
    ...{ listingId: ad.id, before: { ...before, version: ad.version }, after },
    ...{ origin, formerOrigin, reading: rest },
  };
  const outcome = isChanged ? 'changed' : 'same';
  return { number, cells, outcome, title: after.title, warnings, plan: hasWork ? plan : undefined };
}
