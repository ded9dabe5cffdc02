import { randomUUID } from 'node:crypto';
import { MAX_VOICE_SECONDS } from '#domain/limits.ts';
import type { Voice } from '#domain/messages/attachment.ts';
import type { Context } from '#server/platform/context.ts';
import { transact } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { findVoice, type VoiceRow, voiceKey, voiceOf } from './voice-rows.ts';

/** An encoder adds a few frames of silence to a recording of the full length. */
const PADDING_SECONDS = 0.5;

/** The length of an MP3, whatever the file's name and declared type say. */
async function secondsOf(bytes: Buffer): Promise<number> {
  const { parseBuffer } = await import('music-metadata');
  const options = { duration: true, skipCovers: true };
  const { format } = await parseBuffer(bytes, undefined, options).catch(() => {
    throw new Refusal(400, 'not_mp3');
  });
  const isMp3 = format.container === 'MPEG' && format.codec?.endsWith('Layer 3');
  if (!isMp3 || !format.duration) throw new Refusal(400, 'not_mp3');
  if (format.duration > MAX_VOICE_SECONDS + PADDING_SECONDS) {
    throw new Refusal(400, 'voice_too_long', { values: { minutes: MAX_VOICE_SECONDS / 60 } });
  }
  return Math.min(Math.ceil(format.duration * 10) / 10, MAX_VOICE_SECONDS);
}

/** A repeat of an id gets the first recording, whose file never changes. */
export async function saveVoice(
  context: Context,
  ownerId: string,
  id: string,
  bytes: Buffer,
): Promise<Voice> {
  const first = await findVoice(context.db, id);
  if (first && first.owner_id !== ownerId) throw new Refusal(409, 'id_taken');
  if (first) return voiceOf(first);

  const row: VoiceRow = {
    id,
    owner_id: ownerId,
    seconds: await secondsOf(bytes),
    sent: 0,
    export_key: randomUUID(),
    created_at: context.now().toISOString(),
  };
  // The file before the row, so that no row names a recording that cannot be served.
  await fileStoreOf(context.settings).put(voiceKey(id), bytes);
  await transact(context, ({ db }) =>
    db
      .insertInto('voices')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
  return voiceOf(row);
}
