import type { Versioned } from '#domain/market/site-input.ts';
import type { Write } from '#server/platform/feed/write.ts';
import type { Actor } from '#server/platform/http/caller.ts';
import { recordStaffAction } from '#server/platform/staff-actions.ts';
import { readSite } from './read-site.ts';
import { type Parts, savePart } from './site-parts.ts';

const ACTIONS = {
  brand: 'brand_changed',
  logo: 'logo_changed',
  announcement: 'announcement_changed',
  help: 'help_changed',
  about: 'about_changed',
  terms: 'terms_changed',
  privacy: 'privacy_changed',
  promotionPrices: 'prices_changed',
  bankDetails: 'bank_details_changed',
};

/** An admin's change, with its entry in the audit log. Answers the new version. */
export async function changePart<Name extends keyof typeof ACTIONS>(
  write: Write,
  actor: Actor,
  name: Name,
  { version: basedOn, value }: Versioned<Parts[Name] | null>,
  note?: string,
): Promise<{ version: string }> {
  const { version, changed } = await savePart(write, name, value, basedOn);
  if (changed) {
    const subject = (await readSite(write.context, write.db)).name;
    await recordStaffAction(write, actor, { action: ACTIONS[name], subject, note });
  }
  return { version };
}
