import { z } from 'zod';
import { listingSchema } from '#domain/listings/listing.ts';
import { checkAttributes } from '#domain/market/attributes.ts';
import { findCategory } from '#domain/market/categories.ts';
import { resolvePlace } from '#domain/market/places.ts';
import { idParams } from '#domain/validation/fields.ts';
import { findListing, visibleListing } from '#server/modules/listings/listing-rows.ts';
import { currentMarket } from '#server/modules/market/market-store.ts';
import type { Context } from '#server/platform/context.ts';
import { type Api, answers } from '#server/platform/http/api.ts';
import { nameSchema, wordsSchema } from '../schemas.ts';
import { onSearchThread } from '../thread/search-pool.ts';
import type { Described } from './find-comparables.ts';

const guideSchema = z.object({
  estimate: z.number(),
  low: z.number(),
  high: z.number(),
  count: z.number(),
  sold: z.number(),
  closest: z.array(listingSchema),
});

const draftSchema = z
  .object({
    title: wordsSchema,
    category: nameSchema,
    city: nameSchema,
    district: nameSchema,
    listing: nameSchema.describe("The caller's own ad that is being edited, to leave it out"),
  })
  .catchall(z.unknown());

/** A form may be half filled, so an attribute that makes no sense is ignored. */
async function describedDraft(
  { db }: Context,
  draft: z.infer<typeof draftSchema>,
  ownerId = '',
): Promise<Described | undefined> {
  const market = await currentMarket(db);
  const category = findCategory(market, draft.category ?? '')?.id;
  if (!category) return undefined;
  const typed = Object.entries(draft).flatMap(([name, value]) =>
    name.startsWith('attr.') ? [[name.slice('attr.'.length), value]] : [],
  );
  const edited = draft.listing ? await findListing(db, draft.listing) : undefined;
  return {
    ...(edited?.owner_id === ownerId && { id: edited.id }),
    ...{ owner_id: ownerId, title: draft.title ?? '', category },
    ...resolvePlace(market, draft.city ?? '', draft.district),
    attributes: JSON.stringify(
      checkAttributes(market, category, Object.fromEntries(typed)).attributes,
    ),
  };
}

export function priceGuideRoutes(api: Api, context: Context) {
  const config = { access: 'public' } as const;
  const response = answers(guideSchema.nullable());
  const guide = async (ad: Described | undefined) => ({
    data: ad ? await onSearchThread(context, 'guidePrice', ad, context.now()) : null,
  });

  api.get(
    '/listings/:id/price-guide',
    {
      config,
      schema: {
        summary: 'What ads like this one usually ask',
        description: "Null with too little evidence. The ad's own price plays no part.",
        params: idParams,
        response,
      },
    },
    async ({ params, caller }) => guide(await visibleListing(context.db, params.id, caller)),
  );

  api.get(
    '/search/price-guide',
    {
      config,
      schema: {
        summary: 'The same for an ad that is being written',
        description: 'Attributes are given as `attr.year=2018`.',
        querystring: draftSchema,
        response,
      },
    },
    async ({ query, caller }) => guide(await describedDraft(context, query, caller?.id)),
  );
}
