import type { Module } from '#server/platform/module.ts';
import { remindMeetingJob } from './meetings/remind-meeting.ts';
import { conversationOf, inboxOf, loadConversations } from './messages/conversation-view.ts';
import { messageOf, ownMessages } from './messages/message-rows.ts';
import { messageRoutes } from './messages/routes.ts';
import { showChangeInThreads, showProfileInThreads } from './messages/show-change.ts';
import { handleMessageEvents } from './messages/socket-events.ts';
import { countUnread, unreadOfThread } from './messages/unread-messages.ts';
import { endSomeReservationsOf, followAd } from './offers/follow-ad.ts';
import { phoneRoutes } from './phone/routes.ts';
import { eraseSomeReviews, exportReviews } from './reviews/reviews.ts';
import { reviewRoutes } from './reviews/routes.ts';

export const deals: Module = {
  routes: [messageRoutes, reviewRoutes, phoneRoutes],
  onMessagesSocket: handleMessageEvents,
  jobs: [remindMeetingJob, showProfileInThreads],
  loaders: {
    conversation: loadConversations,
    message: async (db, userId, ids) =>
      (await ownMessages(db, userId).where('messages.id', 'in', ids).execute()).map(messageOf),
  },

  carriedByPush: unreadOfThread,
  badgeCount: countUnread,

  async onListingChange(write, change) {
    await showChangeInThreads(write, change);
    await followAd(write, change);
  },

  onProfileChange: showProfileInThreads.start,

  async exportUser({ db }, userId) {
    const messages = ownMessages(db, userId).orderBy('messages.conversation_id').orderBy('seq');
    return {
      conversations: (await inboxOf(db, userId).execute()).map(conversationOf),
      messages: (await messages.execute()).map(messageOf),
      ...(await exportReviews(db, userId)),
    };
  },

  async eraseUser(write, userId) {
    return (await endSomeReservationsOf(write, userId)) ?? eraseSomeReviews(write, userId);
  },
};
