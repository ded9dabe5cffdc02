import type { PriceList } from '#domain/credit/promotion.ts';
import { newId } from '#domain/ids.ts';
import type { Names } from '#domain/locales.ts';
import type { PageId } from '#domain/market/site.ts';
import type { Announcement, Brand, ChecklistStep, Versioned } from '#domain/market/site-input.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';

/** What an admin can save, each with a version of its own. A part that was never saved is null. */
export interface Parts extends Record<PageId, Names> {
  brand: Brand;
  /** A PNG, in base64. Here rather than with the photos, so that it changes in one transaction. */
  logo: string;
  announcement: Announcement;
  checklist: ChecklistStep[];
  promotionPrices: PriceList;
  bankDetails: string;
}
export type PartName = keyof Parts;

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    site_parts: { name: PartName; version: string; value: string };
  }
}

export async function readPart<Name extends PartName>(
  db: Db,
  name: Name,
): Promise<Versioned<Parts[Name] | null>> {
  const row = await db
    .selectFrom('site_parts')
    .selectAll()
    .where('name', '=', name)
    .executeTakeFirst();
  return { version: row?.version ?? '', value: row ? JSON.parse(row.value) : null };
}

export const lockParts = (write: Write) => write.lock('site-parts');

/**
 * Refuses a change to any version but `basedOn`, when that is given. Saving what is already there
 * is never refused, so a repeated call is harmless.
 */
export async function savePart<Name extends PartName>(
  write: Write,
  name: Name,
  value: Parts[Name] | null,
  basedOn?: string,
): Promise<{ version: string; changed: boolean }> {
  await lockParts(write);
  const current = await readPart(write.db, name);
  const json = JSON.stringify(value);
  if (json === JSON.stringify(current.value)) return { version: current.version, changed: false };
  if (basedOn !== undefined && basedOn !== current.version) throw new Refusal(409, 'site_changed');

  await write.db.deleteFrom('site_parts').where('name', '=', name).execute();
  if (value === null) return { version: '', changed: true };
  const version = newId();
  await write.db.insertInto('site_parts').values({ name, version, value: json }).execute();
  return { version, changed: true };
}
