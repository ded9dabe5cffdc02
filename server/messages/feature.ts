import type { Feature } from '../feature.ts';
import type { ListingRow } from '../listings/listing-rows.ts';
import { conversationOf, inboxOf, loadConversations } from './conversation-view.ts';
import { hideHeldEdit } from './held-edits.ts';
import { messageOf, ownMessages } from './message-rows.ts';
import { messageRoutes } from './routes.ts';
import { handleMessageEvents } from './socket-events.ts';
import { changedForBoth, threadsOfListing } from './threads.ts';

const SHOWN_IN_THREADS: (keyof ListingRow)[] = [
  'title',
  'price',
  'status',
  'photos',
  'holds',
  'reserved_for',
  'sold_to',
];

export const feature: Feature = {
  routes: messageRoutes,
  onMessagesSocket: handleMessageEvents,
  loaders: {
    conversation: loadConversations,
    message: async (db, userId, ids) =>
      (await ownMessages(db, userId).where('messages.id', 'in', ids).execute()).map(messageOf),
  },

  async onListingChange(write, { before, after }) {
    if (!before || SHOWN_IN_THREADS.every((column) => before[column] === after[column])) return;
    await hideHeldEdit(write, before, after);
    for (const thread of await threadsOfListing(write.db, after.id).execute()) {
      changedForBoth(write, thread);
    }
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
    };
  },
};
