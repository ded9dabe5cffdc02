import { LISTINGS_PER_PAGE } from '#domain/limits.ts';
import { favouriteSchema } from '#domain/listings/listing.ts';
import { idParams, pageQuery } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answersDone, answersPage, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { favouritesOf, shownFavourites } from './favourite-rows.ts';
import { addFavourite, removeFavourite } from './set-favourite.ts';

const ORDER = { time: 'favourites.created_at', id: 'favourites.listing_id' };

export function favouriteRoutes(api: Api, context: Context) {
  const { db } = context;

  api.get(
    '/favourites',
    {
      config: { access: 'user' },
      schema: {
        summary: 'My favourite ads, latest first',
        querystring: pageQuery(LISTINGS_PER_PAGE),
        response: answersPage(favouriteSchema),
      },
    },
    async (request) => {
      const mine = shownFavourites(db, callerOf(request).id);
      const page = await newestFirst(mine, ORDER, request.query);
      return { ...page, data: await favouritesOf(db, page.data) };
    },
  );

  for (const [method, summary, change] of [
    ['PUT', 'Add an ad to my favourites', addFavourite],
    ['DELETE', 'Remove an ad from my favourites', removeFavourite],
  ] as const) {
    api.route({
      method,
      url: '/favourites/:id',
      config: { access: 'outbox' },
      schema: { summary, params: idParams, response: answersDone },
      async handler(request) {
        await writeOnce(context, request, (write, { id }) => change(write, id, request.params.id));
        return DONE;
      },
    });
  }
}
