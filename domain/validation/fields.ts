import { z } from 'zod';
import { ID_PATTERN } from '../ids.ts';
import { MAX_PAGE_SIZE, MAX_PRICE } from '../limits.ts';
import { characterCount } from '../text/characters.ts';
import { visibleText } from '../text/invisible.ts';

// Zod would try `new Function`, which browsers report as a breach of the content security policy.
if (!('process' in globalThis)) z.config({ jitless: true });

// NUL and half of a surrogate pair cannot be stored as text.
const UNSTORABLE = /[\0\p{Surrogate}]/u;

interface Length {
  min?: number;
  max: number;
}

/** `counted` gives the part of a value that counts towards the minimum. */
export function withLength(
  schema: z.ZodString,
  { min = 0, max }: Length,
  counted = (value: string) => value,
) {
  return schema
    .superRefine((value, context) => {
      if (characterCount(counted(value)) < min)
        context.addIssue({ code: 'too_small', origin: 'string', minimum: min });
      if (characterCount(value) > max)
        context.addIssue({ code: 'too_big', origin: 'string', maximum: max });
    })
    .meta({ minLength: min, maxLength: max });
}

/** A user's text, kept exactly as typed. */
export function untrimmedText(length: Length) {
  return storable(withLength(z.string(), length, visibleText));
}

/** A user's text, without the white space around it. One that shows nothing is empty. */
export function text(length: Length) {
  const trimmed = z.string().overwrite((value) => visibleText(value) && value.trim());
  return storable(withLength(trimmed, length, visibleText));
}

/** An address, a username or a number, without the invisible marks that pasting can bring. */
export function identifier(length: Length) {
  return storable(withLength(z.string().overwrite(visibleText), length));
}

function storable(schema: z.ZodString) {
  return schema.refine((value) => !UNSTORABLE.test(value), 'bad_characters');
}

/** The id of something that may exist. An unknown one is 'not found', whatever it looks like. */
export const idSchema = text({ min: 1, max: 100 });
export const idParams = z.object({ id: idSchema });

/** An id that a device chooses for something it creates. */
export const newIdSchema = z.string().regex(ID_PATTERN);

/** Names one write, so that sending it again changes nothing. */
export const clientIdSchema = text({ min: 1, max: 100 });

export const timeSchema = z.string().meta({ format: 'date-time' });

export const priceSchema = z
  .number()
  .min(0)
  .max(MAX_PRICE)
  .refine((amount) => Math.round(amount * 100) / 100 === amount, 'two_decimals');

export function pageQuery(defaultLimit: number) {
  return z.object({
    limit: z.coerce.number().int().min(1).max(MAX_PAGE_SIZE).default(defaultLimit),
    cursor: text({ max: 400 }).optional(),
  });
}

export interface Page<Item> {
  data: Item[];
  nextCursor: string | null;
}
