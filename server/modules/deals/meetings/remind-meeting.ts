import type { Meeting } from '#domain/messages/conversation.ts';
import { REMINDER_MINUTES } from '#domain/messages/meeting-rules.ts';
import { notificationPath } from '#domain/notifications/word-notification.ts';
import { MINUTE_MS } from '#domain/timing.ts';
import { displayName } from '#domain/users/display-name.ts';
import { hasBlocked } from '#server/modules/identity/relations/relations.ts';
import { findUser } from '#server/modules/identity/users/user-rows.ts';
import { lockListing } from '#server/modules/listings/save-listing.ts';
import { notifyUser } from '#server/modules/notifications/notify.ts';
import { transact, type Write } from '#server/platform/feed/write.ts';
import { enqueue, type Job } from '#server/platform/jobs/job.ts';
import { conversationOf, inboxOf } from '../messages/conversation-view.ts';
import { findThread, meetingOf, peerOf, type ThreadRow } from '../messages/threads.ts';

/** For a meeting that is agreed less than an hour ahead. */
const LATE_REMINDER_MINUTES = 10;

interface Reminder {
  listingId: string;
  conversationId: string;
  meetingId: string;
}

const minutesUntil = ({ now }: Write, { at }: Meeting) =>
  (Date.parse(at) - Date.parse(now)) / MINUTE_MS;

export function planReminder(write: Write, thread: ThreadRow, meeting: Meeting): Promise<void> {
  const minutes = minutesUntil(write, meeting);
  const lead = minutes > REMINDER_MINUTES ? REMINDER_MINUTES : LATE_REMINDER_MINUTES;
  const reminder = {
    listingId: thread.listing_id,
    conversationId: thread.id,
    meetingId: meeting.id,
  };
  const delayMs = Math.max(0, Math.round((minutes - lead) * MINUTE_MS));
  return enqueue(write, remindMeetingJob, reminder, { delayMs });
}

/** Nobody is sent to meet a person who is blocked, suspended or gone. */
async function remind(write: Write, thread: ThreadRow, userId: string, minutes: number) {
  const { db } = write;
  const peerId = peerOf(thread, userId);
  const [user, peer] = await Promise.all([findUser(db, userId), findUser(db, peerId)]);
  if (!user || !peer || user.suspended_at || peer.suspended_at) return;
  if ((await hasBlocked(db, userId, peerId)) || (await hasBlocked(db, peerId, userId))) return;

  const row = inboxOf(db, userId).where('me.conversation_id', '=', thread.id);
  const { listing } = conversationOf(await row.executeTakeFirstOrThrow());
  if (listing.status === 'deleted') return;
  const listingId = listing.id;
  await notifyUser(write, user, {
    type: 'meeting_reminder',
    senderId: peerId,
    listingId,
    // It names no conversation of its own, or the thread's next message would replace it.
    link: notificationPath({
      type: 'new_message',
      listingId,
      conversationId: thread.id,
      link: null,
    }),
    values: { sender: displayName(peer), title: listing.title, minutes },
  });
}

/** Does nothing if the meeting was cancelled, replaced or is over, or if the job has run before. */
export const remindMeetingJob: Job<Reminder> = {
  type: 'remind-meeting',
  run: (context, { listingId, conversationId, meetingId }) =>
    transact(context, async (write) => {
      await lockListing(write, listingId);
      const thread = await findThread(write.db, conversationId);
      if (!thread || thread.reminded_meeting_id === meetingId) return;
      const meeting = meetingOf(thread);
      if (meeting?.id !== meetingId || meeting.status !== 'accepted') return;
      const minutes = Math.ceil(minutesUntil(write, meeting));
      if (minutes <= 0) return;

      await write.db
        .updateTable('conversations')
        .set({ reminded_meeting_id: meetingId })
        .where('id', '=', conversationId)
        .execute();
      for (const userId of [thread.buyer_id, thread.seller_id]) {
        await remind(write, thread, userId, minutes);
      }
    }),
};
