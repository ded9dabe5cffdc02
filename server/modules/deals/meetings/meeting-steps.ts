import type { AttachmentOf } from '#domain/messages/attachment.ts';
import type { Meeting } from '#domain/messages/conversation.ts';
import { whyNoMeeting, whyNoMeetingAnswer } from '#domain/messages/meeting-rules.ts';
import type { Write } from '#server/platform/feed/write.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { meetingOf, type ThreadRow } from '../messages/threads.ts';
import { planReminder } from './remind-meeting.ts';

interface Step {
  id: string;
  senderId: string;
  step: AttachmentOf<'meeting' | 'meeting_answer'>;
}

function meetingAfter(thread: ThreadRow, { id, senderId, step }: Step, now: number): Meeting {
  if (step.kind === 'meeting') {
    const refusal = whyNoMeeting(step.at, now);
    if (refusal) throw new Refusal(400, refusal);
    return { id, senderId, at: new Date(step.at).toISOString(), status: 'open' };
  }
  const meeting = meetingOf(thread);
  if (meeting?.id !== step.meetingId) throw new Refusal(409, 'meeting_closed');
  const refusal = whyNoMeetingAnswer(meeting, senderId, step.answer, now);
  if (refusal) throw new Refusal(409, refusal);
  return { ...meeting, status: step.answer };
}

/** Applies the proposal or the answer that a message carries. The caller holds the listing's lock. */
export async function takeMeetingStep(write: Write, thread: ThreadRow, step: Step): Promise<void> {
  const meeting = meetingAfter(thread, step, Date.parse(write.now));
  await write.db
    .updateTable('conversations')
    .set({ meeting: JSON.stringify(meeting) })
    .where('id', '=', thread.id)
    .execute();
  if (meeting.status === 'accepted') await planReminder(write, thread, meeting);
}
