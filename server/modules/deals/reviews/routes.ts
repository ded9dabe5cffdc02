import { z } from 'zod';
import { LISTINGS_PER_PAGE, NOTE_MAX_LENGTH } from '#domain/limits.ts';
import { newReviewSchema, reviewSchema } from '#domain/trust/review.ts';
import { idParams, pageQuery, text } from '#domain/validation/fields.ts';
import { publicSeller } from '#server/modules/identity/users/user-rows.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import type { Api } from '#server/platform/http/api.ts';
import { answers, answersDone, answersPage, DONE } from '#server/platform/http/api.ts';
import { addReview, confirmSale, replyToReview, reviewsOf, shownReviews } from './reviews.ts';

export function reviewRoutes(api: Api, context: Context) {
  const { db } = context;

  api.get(
    '/sellers/:id/reviews',
    {
      config: { access: 'public' },
      schema: {
        summary: 'The reviews of a user, newest first',
        params: idParams,
        querystring: pageQuery(LISTINGS_PER_PAGE),
        response: answersPage(reviewSchema),
      },
    },
    async ({ params, query, caller }) => {
      const { id } = await publicSeller(db, params.id, caller);
      const received = shownReviews(db).selectAll().where('subject_id', '=', id);
      const page = await newestFirst(received, { time: 'created_at', id: 'id' }, query);
      return { ...page, data: await reviewsOf(db, page.data) };
    },
  );

  api.post(
    '/messages/conversation/:id/confirm-sale',
    {
      config: { access: 'outbox' },
      schema: {
        summary: 'As the buyer, confirm the sale that the seller has marked',
        params: idParams,
        response: answersDone,
      },
    },
    (request) =>
      writeOnce(context, request, async (write, caller) => {
        await confirmSale(write, caller.id, request.params.id);
        return DONE;
      }),
  );

  api.post(
    '/reviews',
    {
      config: { access: 'outbox' },
      schema: {
        summary: 'Review the other person of a completed sale',
        body: newReviewSchema,
        response: answers(z.object({ id: z.string() })),
      },
    },
    async (request, reply) => {
      const id = await writeOnce(context, request, (write, caller) =>
        addReview(write, caller.id, request.body),
      );
      return reply.status(201).send({ data: { id } });
    },
  );

  api.post(
    '/reviews/:id/reply',
    {
      config: { access: 'outbox' },
      schema: {
        summary: 'Reply, once, to a review of me',
        params: idParams,
        body: z.object({ text: text({ min: 1, max: NOTE_MAX_LENGTH }) }),
        response: answersDone,
      },
    },
    (request) =>
      writeOnce(context, request, async (write, caller) => {
        await replyToReview(write, caller.id, request.params.id, request.body.text);
        return DONE;
      }),
  );
}
