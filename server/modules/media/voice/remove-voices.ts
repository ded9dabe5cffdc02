import { DAY_MS } from '#domain/timing.ts';
import { timeIn } from '#server/platform/context.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { fileStoreOf } from '#server/platform/storage/file-store-of.ts';
import { voiceKey } from './voice-rows.ts';

/** An outbox may upload a recording and then stay offline for days before it sends the message. */
const UNSENT_VOICE_MS = 14 * DAY_MS;
const VOICES_PER_BATCH = 50;

export const removeVoiceFileJob: Job<string> = {
  type: 'remove-voice-file',
  run: ({ settings }, id) => fileStoreOf(settings).delete(voiceKey(id)),
};

async function queueFiles(write: Write, deleted: { id: string }[]) {
  for (const { id } of deleted) await enqueue(write, removeVoiceFileJob, id);
  return deleted.length === VOICES_PER_BATCH ? 'more' : undefined;
}

const someVoices = ({ db }: Write) => db.selectFrom('voices').select('id').limit(VOICES_PER_BATCH);

async function sweepSome(write: Write) {
  const unsent = someVoices(write)
    .where('sent', '=', 0)
    .where('created_at', '<', timeIn(write.context, -UNSENT_VOICE_MS));
  // `sent` is asked again, of the locked row, in case a message has just taken the recording.
  const removal = write.db.deleteFrom('voices').where('id', 'in', unsent).where('sent', '=', 0);
  const more = await queueFiles(write, await removal.returning('id').execute());
  if (more) await enqueue(write, sweepSomeVoicesJob, null);
}

export const sweepSomeVoicesJob: Job = {
  type: 'sweep-some-voices',
  run: (context) => transact(context, sweepSome),
};

/** Removes the recordings that were uploaded and never sent. */
export const sweepVoicesJob: Job = { ...sweepSomeVoicesJob, type: 'sweep-voices', everyMs: DAY_MS };

export async function eraseSomeVoicesOf(write: Write, userId: string) {
  const own = someVoices(write).where('owner_id', '=', userId);
  const removal = write.db.deleteFrom('voices').where('id', 'in', own);
  return queueFiles(write, await removal.returning('id').execute());
}
