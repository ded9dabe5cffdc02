import { z } from 'zod';
import { newReportSchema } from '#domain/trust/report.ts';
import type { Feature } from '../feature.ts';
import { answers } from '../http/api.ts';
import { writeOnce } from '../sync/write-once.ts';
import { fileReport } from './file-report.ts';
import { staffRoutes } from './staff-routes.ts';

export const feature: Feature = {
  routes(api, context) {
    staffRoutes(api, context);
    api.post(
      '/reports',
      {
        config: { access: 'outbox', rateLimit: { name: 'reports', calls: 20, seconds: 600 } },
        schema: {
          summary: 'Report an ad, a user, a message or a review',
          body: newReportSchema,
          response: answers(z.object({ id: z.string() })),
        },
      },
      async (request, reply) => {
        const id = await writeOnce(context, request, (write, caller) =>
          fileReport(write, caller, request.body),
        );
        return reply.status(201).send({ data: { id } });
      },
    );
  },

  async exportUser({ db }, userId) {
    const reports = await db
      .selectFrom('reports')
      .select(['subject', 'reason', 'details', 'outcome', 'created_at as createdAt'])
      .where('reporter_id', '=', userId)
      .execute();
    return { reports };
  },

  async eraseUser({ db }, userId) {
    await db.deleteFrom('reports').where('reporter_id', '=', userId).execute();
    await db.updateTable('reports').set({ excerpt: '' }).where('accused_id', '=', userId).execute();
  },
};
