import { readFile } from 'node:fs/promises';
import multipart from '@fastify/multipart';
import { z } from 'zod';
import { newId } from '#domain/ids.ts';
import { MAX_VOICE_BYTES } from '#domain/limits.ts';
import { voiceSchema } from '#domain/messages/attachment.ts';
import { idParams, idSchema, newIdSchema } from '#domain/validation/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { type Api, answers } from '#server/platform/http/api.ts';
import { callerOf } from '#server/platform/http/caller.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { withUpload } from '#server/platform/storage/with-upload.ts';
import { saveVoice } from './save-voice.ts';
import { sendVoice } from './send-voice.ts';
import { findVoice, mayHear } from './voice-rows.ts';

export async function voiceRoutes(api: Api, context: Context) {
  await api.register(multipart);

  api.post(
    '/voice',
    {
      config: { access: 'outbox', rateLimit: { name: 'voice', calls: 120, seconds: 600 } },
      schema: {
        summary: 'Upload an MP3 recording as the multipart field `file`',
        description: 'A device may choose the `id`. Sending it again answers the first result.',
        consumes: ['multipart/form-data'],
        querystring: z.object({ id: newIdSchema.optional() }),
        response: answers(voiceSchema),
      },
    },
    async (request, reply) => {
      const { id = newId() } = request.query;
      const bytes = await withUpload(request, MAX_VOICE_BYTES, (path) => readFile(path));
      const data = await saveVoice(context, callerOf(request).id, id, bytes);
      return reply.status(201).send({ data });
    },
  );

  api.get(
    '/voice/:id',
    {
      // The service worker fetches a recording when a push announces it.
      config: { access: 'outbox' },
      schema: { summary: 'A recording of mine, or of one of my conversations', params: idParams },
    },
    async (request, reply) => {
      const { id } = request.params;
      const allowed = await mayHear(context.db, callerOf(request).id, id);
      if (!allowed) throw new Refusal(404, 'voice_not_found');
      return sendVoice(context, reply, id);
    },
  );

  api.get(
    '/voice/:id/export',
    {
      config: { access: 'public' },
      schema: {
        summary: "A recording, by the link in its owner's export",
        params: idParams,
        querystring: z.object({ key: idSchema }),
      },
    },
    async ({ params: { id }, query: { key } }, reply) => {
      const voice = await findVoice(context.db, id);
      if (voice?.export_key !== key) throw new Refusal(404, 'voice_not_found');
      return sendVoice(context, reply, id);
    },
  );
}
