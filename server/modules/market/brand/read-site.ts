import { createHash } from 'node:crypto';
import { accentProperties } from '#domain/market/accent.ts';
import type { Site } from '#domain/market/site.ts';
import { type Announcement, type Brand, brandSchema } from '#domain/market/site-input.ts';
import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/database/store.ts';
import type { PartName } from './site-parts.ts';

export const BLANK_BRAND: Brand = brandSchema.parse({});

interface PartRow {
  name: PartName;
  version: string;
  value: string | null;
}

/** Read at each use, so that a change holds at once on every node. */
export async function readSite(context: Context, db: Db = context.db): Promise<Site> {
  const rows = await db
    .selectFrom('site_parts')
    .select(['name', 'version'])
    // The logo and the pages are large, and only their versions are needed.
    .select((eb) =>
      eb
        .case()
        .when('name', 'in', ['brand', 'announcement'])
        .then(eb.ref('value'))
        .end()
        .as('value'),
    )
    .where('name', '!=', 'checklist')
    .orderBy('name')
    .execute();
  return siteOf(context, rows);
}

function siteOf({ settings, now }: Context, rows: PartRow[]): Site {
  const part = (wanted: PartName) => rows.find(({ name }) => name === wanted);
  const brand: Brand = JSON.parse(part('brand')?.value ?? 'null') ?? BLANK_BRAND;
  const announced = part('announcement');
  const announcement: Announcement | null = JSON.parse(announced?.value ?? 'null');
  const isRunning = announced && announcement && new Date(announcement.endsAt) > now();
  const name = brand.name || settings.SITE_NAME;
  const site = {
    name,
    operator: brand.operator || settings.OPERATOR_NAME || name,
    contactEmail: brand.contactEmail || settings.CONTACT_EMAIL || null,
    tagline: brand.tagline,
    hasLogo: Boolean(part('logo')),
    hasPromotion: Boolean(part('promotionPrices')),
    smsCodes: Boolean(settings.SMS_URL),
    colours: accentProperties(brand.accent),
    announcement: isRunning ? { id: announced.version, ...announcement } : null,
  };
  const content = JSON.stringify([site, rows.map(({ version }) => version)]);
  return { version: createHash('sha256').update(content).digest('hex').slice(0, 12), ...site };
}
