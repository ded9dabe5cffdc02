import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { VOICE_TYPE } from '#domain/messages/voice.ts';
import type { Context } from '#server/platform/context.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { voiceKey } from './voice-rows.ts';

const UNSATISFIABLE = -1;

/** Answers with a recording, or with the one range of its bytes that the request asks for. */
export async function sendVoice({ settings }: Context, reply: FastifyReply, id: string) {
  const bytes = await fileStoreOf(settings).get(voiceKey(id));
  if (!bytes) throw new Refusal(404, 'voice_not_found');

  const ranges = parseRange(bytes.length, reply.request.headers.range ?? '', { combine: true });
  if (ranges === UNSATISFIABLE) {
    reply.header('content-range', `bytes */${bytes.length}`);
    throw new Refusal(416, 'bad_range');
  }
  reply.type(VOICE_TYPE).header('accept-ranges', 'bytes');
  const range = Array.isArray(ranges) && ranges.type === 'bytes' && !ranges[1] && ranges[0];
  if (!range) return reply.send(bytes);
  return reply
    .status(206)
    .header('content-range', `bytes ${range.start}-${range.end}/${bytes.length}`)
    .send(bytes.subarray(range.start, range.end + 1));
}
