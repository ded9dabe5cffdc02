import type { Module } from '#server/platform/module.ts';
import { conversationOf, inboxOf, loadConversations } from './messages/conversation-view.ts';
import { messageOf, ownMessages } from './messages/message-rows.ts';
import { messageRoutes } from './messages/routes.ts';
import { showChangeInThreads } from './messages/show-change.ts';
import { handleMessageEvents } from './messages/socket-events.ts';
import { countUnread, unreadOfThread } from './messages/unread-messages.ts';
import { endReservationsOf, followOffers } from './offers/lapsed-offers.ts';
import { phoneRoutes } from './phone/routes.ts';
import { eraseReviews, exportReviews } from './reviews/reviews.ts';
import { reviewRoutes } from './reviews/routes.ts';

export const deals: Module = {
  routes: [messageRoutes, reviewRoutes, phoneRoutes],
  onMessagesSocket: handleMessageEvents,
  loaders: {
    conversation: loadConversations,
    message: async (db, userId, ids) =>
      (await ownMessages(db, userId).where('messages.id', 'in', ids).execute()).map(messageOf),
  },

  carriedByPush: unreadOfThread,
  badgeCount: countUnread,

  async onListingChange(write, change) {
    await showChangeInThreads(write, change);
    await followOffers(write, change);
  },

  async onProfileChange(write, userId) {
    for (const row of await inboxOf(write.db, userId).execute()) {
      write.changed(row.peer_id, 'conversation', row.conversation_id);
    }
  },

  async exportUser({ db }, userId) {
    const messages = ownMessages(db, userId).orderBy('messages.conversation_id').orderBy('seq');
    return {
      conversations: (await inboxOf(db, userId).execute()).map(conversationOf),
      messages: (await messages.execute()).map(messageOf),
      ...(await exportReviews(db, userId)),
    };
  },

  async eraseUser(write, userId) {
    await endReservationsOf(write, userId);
    await eraseReviews(write, userId);
  },
};
