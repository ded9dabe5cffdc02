import { z } from 'zod';
import { text } from '../validation/fields.ts';
import { DEFAULT_ACCENT, PAGE_IDS, SITE_LIMITS } from './site.ts';

/** A language that is left out is empty. */
function inEachLanguage(max: number) {
  const one = text({ max }).default('');
  return z.strictObject({ en: one, fr: one, ar: one }).prefault({});
}

/** These names go into the headers of mail. */
const nameSchema = text({ max: SITE_LIMITS.name })
  .refine((name) => !/\p{Cc}/u.test(name), 'bad_characters')
  .default('');

/** An empty name, operator or address leaves it to the server's settings. */
export const brandSchema = z.strictObject({
  name: nameSchema,
  tagline: inEachLanguage(SITE_LIMITS.tagline),
  accent: z
    .string()
    .trim()
    .toLowerCase()
    .refine((colour) => /^#[\da-f]{6}$/.test(colour), 'bad_colour')
    .default(DEFAULT_ACCENT),
  operator: nameSchema,
  contactEmail: text({ max: 254 })
    .refine((email) => !email || z.email().safeParse(email).success, 'bad_email')
    .default(''),
});
export type Brand = z.infer<typeof brandSchema>;

/** Markdown. An empty language shows the standard text. */
export const pageTextsSchema = inEachLanguage(SITE_LIMITS.page);
export const pageIdSchema = z.enum(PAGE_IDS);

export const announcementSchema = z.strictObject({
  texts: inEachLanguage(SITE_LIMITS.announcement).refine(
    (texts) => Object.values(texts).some(Boolean),
    'required',
  ),
  endsAt: z.iso.datetime({ offset: true }),
});
export type Announcement = z.infer<typeof announcementSchema>;

/** A value with the version that it was read at. One that was never saved has an empty version. */
export function withVersion<Value extends z.ZodType>(value: Value) {
  return z.object({ version: text({ max: 100 }), value });
}
export interface Versioned<Value> {
  version: string;
  value: Value;
}

export const CHECKLIST_STEPS = [
  'brand',
  'logo',
  'contact',
  'terms',
  'privacy',
  'categories',
  'places',
  'address',
  'mail',
] as const;
export type ChecklistStep = (typeof CHECKLIST_STEPS)[number];

/** A step is `accepted` when an admin has said that what the site started with will do. */
export const checklistSchema = z.array(
  z.object({ id: z.enum(CHECKLIST_STEPS), state: z.enum(['open', 'accepted', 'done']) }),
);
export type Checklist = z.infer<typeof checklistSchema>;

/** The site's look and words as a site file holds them. What a file leaves out stays as it is. */
export const presentationShape = {
  brand: brandSchema.optional(),
  logo: z
    .string()
    .regex(/^data:image\/[\w+]+;base64,[\w+/]+=*$/)
    .nullable()
    .optional(),
  pages: z.partialRecord(pageIdSchema, pageTextsSchema).optional(),
  announcement: announcementSchema.nullable().optional(),
};
export type Presentation = z.infer<z.ZodObject<typeof presentationShape>>;
