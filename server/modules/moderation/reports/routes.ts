import { z } from 'zod';
import { LISTINGS_PER_PAGE, MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { answeredMessageSchema } from '#domain/messages/message.ts';
import { reportSchema, resolutionSchema } from '#domain/trust/moderation.ts';
import { newReportSchema } from '#domain/trust/report.ts';
import { idParams, idSchema, pageQuery } from '#domain/validation/fields.ts';
import { answeredTo } from '#server/modules/deals/messages/answered.ts';
import { pageOfThread } from '#server/modules/deals/messages/message-rows.ts';
import { sendVoice } from '#server/modules/media/voice/send-voice.ts';
import { voiceUses } from '#server/modules/media/voice/voice-rows.ts';
import type { Context } from '#server/platform/context.ts';
import { newestFirst } from '#server/platform/database/paging.ts';
import { transact } from '#server/platform/feed/write.ts';
import { writeOnce } from '#server/platform/feed/write-once.ts';
import { type Api, answers, answersDone, answersPage, DONE } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { fileReport } from './file-report.ts';
import { reportsOf } from './report-rows.ts';
import { reopenReport, reportedThread, resolveReport } from './resolve-report.ts';

export function reportRoutes(api: Api, context: Context) {
  const { db } = context;
  const config = { access: 'moderator' } as const;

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

  api.get(
    '/admin/reports',
    {
      config,
      schema: {
        summary: 'Open reports, newest first, or closed ones, the latest closed first',
        querystring: pageQuery(LISTINGS_PER_PAGE).extend({
          status: z.enum(['open', 'closed']).default('open'),
        }),
        response: answersPage(reportSchema),
      },
    },
    async (request) => {
      const { query } = request;
      const time = query.status === 'open' ? 'created_at' : 'resolved_at';
      const reports = db
        .selectFrom('reports')
        .selectAll()
        .where('outcome', query.status === 'open' ? 'is' : 'is not', null);
      const page = await newestFirst(reports, { time, id: 'id' }, query);
      return { ...page, data: await reportsOf(db, page.data, callerOf(request)) };
    },
  );

  api.get(
    '/admin/reports/:id/thread',
    {
      config,
      schema: {
        summary: 'The thread of a reported message, while the report is open',
        params: idParams,
        querystring: pageQuery(MESSAGES_PER_PAGE),
        response: answersPage(answeredMessageSchema),
      },
    },
    async (request) => {
      const threadId = await transact(context, (write) =>
        reportedThread(write, callerOf(request), request.params.id),
      );
      const page = await pageOfThread(db, threadId, request.query);
      return { ...page, data: page.data.map(answeredTo(request).message) };
    },
  );

  api.get(
    '/admin/reports/:id/voice/:voiceId',
    {
      config,
      schema: {
        summary: 'A recording in the thread of a reported message, while the report is open',
        params: idParams.extend({ voiceId: idSchema }),
      },
    },
    async (request, reply) => {
      const { id, voiceId } = request.params;
      const threadId = await transact(context, (write) =>
        reportedThread(write, callerOf(request), id),
      );
      const use = voiceUses(db, voiceId).where('conversation_id', '=', threadId);
      if (!(await use.executeTakeFirst())) throw new Refusal(404, 'voice_not_found');
      return sendVoice(context, reply, voiceId);
    },
  );

  api.post(
    '/admin/reports/:id/reopen',
    {
      config,
      schema: { summary: 'Open a closed report again', params: idParams, response: answersDone },
    },
    (request) =>
      writeOnce(context, request, async (write, caller) => {
        await reopenReport(write, caller, request.params.id);
        return DONE;
      }),
  );

  api.post(
    '/admin/reports/:id/resolve',
    {
      config,
      schema: {
        summary: 'Close a report, and tell its reporter',
        params: idParams,
        body: resolutionSchema,
        response: answersDone,
      },
    },
    (request) =>
      writeOnce(context, request, async (write, caller) => {
        await resolveReport(write, caller, request.params.id, request.body);
        return DONE;
      }),
  );
}
