import { conversationIdOf } from '#domain/ids.ts';
import { hasUnread } from '#domain/messages/unread.ts';
import { type Replica, readAs } from '../transactions.ts';
import { type InboxItem, inbox } from './inbox.ts';

const FILTERS = {
  all: (item) => !item.archived,
  unread: hasUnread,
  buying: (item) => !item.archived && item.role === 'buyer',
  selling: (item) => !item.archived && item.role === 'seller',
  important: (item) => item.important,
  archived: (item) => item.archived,
} satisfies Record<string, (item: InboxItem) => boolean>;

export type InboxFilter = keyof typeof FILTERS;
export const INBOX_FILTERS = Object.keys(FILTERS) as InboxFilter[];

interface View {
  filter: InboxFilter;
  limit: number;
  /** Lists all of that ad's conversations, whatever the filter. */
  listingId?: string;
}

/** The latest conversations usually fill a view, so the rest are read only when they do not. */
export function inboxView(replica: Replica, { filter, limit, listingId }: View) {
  return readAs(replica, async () => {
    const matches = listingId ? () => true : FILTERS[filter];
    const latest = (await inbox(replica, { limit: limit + 1, listingId })) ?? [];
    const isEnough = latest.length <= limit || latest.every(matches);
    const found = (isEnough ? latest : ((await inbox(replica)) ?? [])).filter(matches);
    return { items: found.slice(0, limit), hasMore: found.length > limit };
  });
}

/** The thread that a link to an ad's messages means. A seller with none or several has to choose. */
export function threadOfListing(replica: Replica, listingId: string | undefined) {
  const { db, userId } = replica;
  return readAs(replica, async () => {
    if (!listingId) return undefined;
    const [first, second] = await db.conversation.where({ listingId }).limit(2).toArray();
    const isSeller = first ? first.role === 'seller' : Boolean(await db.listing.get(listingId));
    const sellers = second ? undefined : first?.id;
    return { listingId, isSeller, id: isSeller ? sellers : conversationIdOf(listingId, userId) };
  });
}
