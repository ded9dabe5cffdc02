import { MEETING_MAX_DAYS_AHEAD } from '../limits.ts';
import { DAY_MS } from '../timing.ts';
import type { AttachmentOf } from './attachment.ts';
import type { Meeting } from './conversation.ts';

export type MeetingAnswer = AttachmentOf<'meeting_answer'>['answer'];

export const REMINDER_MINUTES = 60;

/** Why this time cannot be proposed, as an error code. */
export function whyNoMeeting(at: string, now: number) {
  const aheadMs = Date.parse(at) - now;
  if (aheadMs <= 0) return 'meeting_past';
  return aheadMs > MEETING_MAX_DAYS_AHEAD * DAY_MS ? 'meeting_too_far' : undefined;
}

/** Why this user cannot give that answer to the latest proposal, as an error code. */
export function whyNoMeetingAnswer(
  { at, senderId, status }: Meeting,
  userId: string,
  answer: MeetingAnswer,
  now: number,
) {
  if (status === 'accepted' && answer === 'cancelled') return undefined;
  if (status !== 'open') return 'meeting_closed';
  const isOwn = senderId === userId;
  if (answer === 'cancelled') return isOwn ? undefined : 'meeting_not_yours';
  if (isOwn) return 'meeting_own';
  return answer === 'accepted' ? whyNoMeeting(at, now) : undefined;
}
