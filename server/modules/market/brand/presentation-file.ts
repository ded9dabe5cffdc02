import { NO_TEXTS, PAGE_IDS } from '#domain/market/site.ts';
import type { Presentation } from '#domain/market/site-input.ts';
import type { Context } from '#server/platform/context.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { readLogo } from './read-logo.ts';
import { BLANK_BRAND } from './read-site.ts';
import { readPart, savePart } from './site-parts.ts';

/** Names that come from the settings are written out, so that the file is whole without them. */
export async function exportPresentation({ db, settings }: Context): Promise<Presentation> {
  const brand = (await readPart(db, 'brand')).value ?? BLANK_BRAND;
  const logo = (await readPart(db, 'logo')).value;
  const pages: Presentation['pages'] = {};
  for (const id of PAGE_IDS) pages[id] = (await readPart(db, id)).value ?? NO_TEXTS;
  return {
    brand: {
      ...brand,
      name: brand.name || settings.SITE_NAME,
      operator: brand.operator || settings.OPERATOR_NAME || '',
      contactEmail: brand.contactEmail || settings.CONTACT_EMAIL || '',
    },
    pages,
    announcement: (await readPart(db, 'announcement')).value,
    logo: logo && `data:image/png;base64,${logo}`,
  };
}

/** Decodes the logo, which is too slow for a transaction, and gives the step that stores it all. */
export async function preparePresentation(file: Presentation) {
  const { brand, pages, announcement } = file;
  const logo = file.logo && (await readLogo(Buffer.from(file.logo.split(',')[1] ?? '', 'base64')));
  return async (write: Write) => {
    if (brand) await savePart(write, 'brand', brand);
    if (logo !== undefined) await savePart(write, 'logo', logo);
    if (announcement !== undefined) await savePart(write, 'announcement', announcement);
    for (const id of PAGE_IDS) if (pages?.[id]) await savePart(write, id, pages[id]);
  };
}
