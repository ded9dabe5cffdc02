import { fieldsOf, type ListingEdit } from '#domain/listings/listing-input.ts';
import { mergeInMarket } from '#domain/listings/merge-in-market.ts';
import { isStaff } from '#domain/users/roles.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import { flag } from '#server/platform/database/tables.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { applyEvent } from './life/apply-event.ts';
import { checkVersion, moderate } from './life/moderate.ts';
import { columnsAhead, columnsOf, holdsOf } from './listing-columns.ts';
import { findListing, type ListingRow, listingOf, visibleListing } from './listing-rows.ts';
import { lockListing } from './save-listing.ts';

/** The holds of an edit, and the version of the ad that it was checked against. */
interface CheckedEdit {
  version: number;
  holds: string[];
}

/** Runs the checks of an edit outside any transaction, since they may take a search. */
export async function checkEditAhead(
  context: Context,
  ownerId: string,
  id: string,
  edit: ListingEdit,
): Promise<CheckedEdit | undefined> {
  const { db } = context;
  const before = await findListing(db, id);
  if (before?.owner_id !== ownerId) return undefined;
  const after = {
    ...before,
    ...(await columnsAhead(db, await mergedFields(db, before, edit), before)),
  };
  return { version: before.version, holds: await holdsOf({ context, db }, { before, after }) };
}

export async function editListing(
  write: Write,
  actor: Actor,
  id: string,
  edit: ListingEdit,
  checked?: CheckedEdit,
): Promise<ListingRow> {
  await lockListing(write, id);
  let row = await visibleListing(write.db, id, actor);
  const { verified, version, base, ...fields } = edit;
  const editsFields = Object.keys(fields).length > 0 || verified === undefined;
  if (editsFields && row.owner_id !== actor.id) throw new Refusal(403, 'not_your_listing');
  if (verified !== undefined && !isStaff(actor.role)) throw new Refusal(403, 'forbidden');
  checkVersion(row, version);

  if (editsFields) row = await editFields(write, row, edit, checked);
  if (verified === undefined || flag(verified) === row.verified) return row;
  return moderate(write, actor, row, { type: 'verify', verified });
}

async function mergedFields(db: Db, row: ListingRow, edit: ListingEdit) {
  const { verified, version, base, ...fields } = edit;
  const { merged, conflicts } = mergeInMarket(
    await currentMarket(db),
    fieldsOf(await listingOf(db, row)),
    fields,
    base,
  );
  if (conflicts.length === 0) return merged;
  const problems = conflicts.map((name) => [name, { code: 'changed_elsewhere' }]);
  throw new Refusal(409, 'edit_conflict', { fields: Object.fromEntries(problems) });
}

async function editFields(
  write: Write,
  before: ListingRow,
  edit: ListingEdit,
  checked: CheckedEdit | undefined,
) {
  const content = await columnsOf(write, before, await mergedFields(write.db, before, edit));
  const changed = Object.entries(content)
    .filter(([name, value]) => before[name as keyof typeof content] !== value)
    .map(([name]) => name);
  if (changed.length === 0) return before;

  // If another edit got in after the check, the two together must be checked again.
  const holds =
    checked?.version === before.version
      ? checked.holds
      : await holdsOf(write, { before, after: { ...before, ...content } });
  const onlyPrice = changed.every((name) => name === 'price');
  return applyEvent(write, before, { type: 'edit', holds, onlyPrice }, { content });
}
