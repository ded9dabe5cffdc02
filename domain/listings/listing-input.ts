import { z } from 'zod';
import {
  DESCRIPTION_MAX_LENGTH,
  LOCALITY_MAX_LENGTH,
  MAX_PHOTOS_PER_LISTING,
  NOTE_MAX_LENGTH,
  TITLE_LENGTH,
} from '../limits.ts';
import { typedPlace } from '../market/places.ts';
import { clientIdSchema, idSchema, newIdSchema, priceSchema, text } from '../validation/fields.ts';
import type { Listing } from './listing.ts';
import { LISTING_STATUSES } from './listing-status.ts';

/** What a seller writes. */
export const listingFieldsSchema = z.object({
  title: text(TITLE_LENGTH),
  description: text({ max: DESCRIPTION_MAX_LENGTH }),
  price: priceSchema.nullable(),
  category: idSchema,
  /** A place id, or a name as typed. */
  city: text({ min: 1, max: LOCALITY_MAX_LENGTH }),
  /** The same for a district of that city. */
  district: text({ max: LOCALITY_MAX_LENGTH }).nullish(),
  photos: z.array(idSchema).max(MAX_PHOTOS_PER_LISTING),
  attributes: z.record(idSchema, z.union([text({ max: 100 }), z.number()])),
});
export type ListingFields = z.infer<typeof listingFieldsSchema>;

const { shape } = listingFieldsSchema;

export const newListingSchema = listingFieldsSchema.extend({
  description: shape.description.default(''),
  photos: shape.photos.default([]),
  attributes: shape.attributes.default({}),
  id: newIdSchema.optional(),
  clientId: clientIdSchema.optional(),
});
export type NewListing = z.infer<typeof newListingSchema>;

/** The listing's `version` as the caller saw it. The call is refused if it was edited since. */
export const versionSchema = z.number().int();

/** Texts as an ad may hold them, which an earlier release checked by its own rules. */
const storedFieldsSchema = listingFieldsSchema.extend({
  title: z.string().trim(),
  description: z.string().trim(),
  city: z.string().trim(),
  attributes: z.record(idSchema, z.union([z.string().trim(), z.number()])),
});

export const listingEditSchema = listingFieldsSchema.partial().extend({
  /** The values that the edit started from. A field that has changed since is a conflict. */
  base: storedFieldsSchema.partial().optional(),
  verified: z.boolean().optional(),
  version: versionSchema.optional(),
});
export type ListingEdit = z.infer<typeof listingEditSchema>;

export const statusChangeSchema = z.object({
  status: z.enum(LISTING_STATUSES),
  reason: text({ max: NOTE_MAX_LENGTH }).optional(),
  /** With 'sold': one of those who wrote, or null for nobody. By default, whoever reserved it. */
  buyerId: idSchema.nullish(),
  version: versionSchema.optional(),
});
export type StatusChange = z.infer<typeof statusChangeSchema>;

export function fieldsOf(listing: Listing): ListingFields {
  const { title, description, price, category, attributes } = listing;
  const photos = listing.photos.map((photo) => photo.id);
  return { title, description, price, category, ...typedPlace(listing), photos, attributes };
}
