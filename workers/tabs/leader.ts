import type { Notification } from '#domain/notifications/notification.ts';
import type { Change } from '#domain/sync/changes.ts';
import { NOTIFICATION_REFRESH_MS, SECOND_MS } from '#domain/timing.ts';
import { applyChanges, historyOf } from '#src/db/apply-changes.ts';
import { tidy } from '#src/db/caches.ts';
import { isReceipt } from '#src/db/outbox.ts';
import { isErrorNamed, readAs } from '#src/db/transactions.ts';
import type { Account } from '../account.ts';
import { Feed } from '../feed/feed.ts';
import { releaseSending } from '../outbox/lanes.ts';
import { Sender } from '../outbox/sender.ts';
import { qualityOf } from '../sockets/quality.ts';
import { Sockets } from '../sockets/sockets.ts';
import type { ChannelState, Connection } from '../sync-api.ts';
import { Alarm } from '../time/clock.ts';
import { oneAtATime } from '../time/one-at-a-time.ts';
import { fetchVoicesAhead } from '../voices.ts';
import { Audience } from './audience.ts';
import type { FromLeader, News } from './news.ts';

/** Long enough for one catch-up to serve a burst of writes. */
const CATCH_UP_AFTER_WRITE_MS = SECOND_MS;
/** Tidying locks the database, which the first screen needs more. */
const TIDY_AFTER_START_MS = 20 * SECOND_MS;

const bringsVoice = (change: Change) =>
  change.entity === 'message' && change.value?.attachment?.kind === 'voice';

export interface OwnTab {
  threadOnScreen(): string | undefined;
  tell(news: FromLeader): void;
}

/** The work of the one tab that leads: both sockets, the outbox and the feed. */
export class Leader {
  private stopped = false;
  /** Recordings that cannot be stored are not downloaded over and over. */
  private isFull = false;
  private readonly audience: Audience;
  private readonly sockets: Sockets;
  private readonly feed: Feed;
  private readonly sender: Sender;
  private readonly poll: Alarm;
  private readonly tidying: Alarm;
  /** The listing of each conversation that the socket has joined. */
  private readonly joined = new Map<string, string>();

  constructor(
    private readonly account: Account,
    private readonly tab: OwnTab,
  ) {
    const { platform, replica, session, reachability } = account;
    const { clock, report } = platform;
    this.audience = new Audience(clock);
    this.feed = new Feed({
      ...account,
      clock,
      report,
      send: session.send,
      isOnline: () => reachability.online,
      threadOnScreen: tab.threadOnScreen,
      onApplied: (changes, fresh) => this.applied(changes, fresh),
    });
    this.sockets = new Sockets({
      ...account,
      onChanges: (changes, place) => this.feed.hear(changes, place),
      onHistory: (messages) => {
        const stored = applyChanges(replica, historyOf(messages), { via: 'history' });
        stored.then(() => this.applied([], []), report);
      },
      onTyping: (conversationId) => tab.tell({ kind: 'typing', conversationId }),
      onMessagesState: (state, before) => this.messagesChannelIs(state, before),
      onNotificationsState: (state) => {
        if (state === 'connected') this.feed.catchUp();
        this.announce();
      },
    });
    this.sender = new Sender({
      replica,
      clock,
      report,
      courier: { send: session.send, sendMessage: (message) => this.sockets.sendMessage(message) },
      canCarry: ({ type }) => (type === 'sendMessage' ? this.sockets.isLive : reachability.online),
      onSettled: (entry) => {
        const isEchoed = entry.type === 'sendMessage' || (isReceipt(entry) && this.sockets.isLive);
        if (!isEchoed) this.feed.catchUpWithin(CATCH_UP_AFTER_WRITE_MS);
      },
    });
    this.tidying = new Alarm(clock, () => void tidy(replica.db).catch(report));
    this.poll = new Alarm(clock, () => {
      this.poll.set(NOTIFICATION_REFRESH_MS);
      this.sender.wake();
      if (this.audience.isWatching) this.feed.catchUp();
      this.fetchVoices();
    });
  }

  start(): void {
    const { replica, platform } = this.account;
    releaseSending(replica).then(this.sender.wake, platform.report);
    this.tidying.set(TIDY_AFTER_START_MS);
    this.poll.set(NOTIFICATION_REFRESH_MS);
    this.sockets.revive();
    this.feed.catchUp();
  }

  stop(): void {
    this.stopped = true;
    this.poll.clear();
    this.tidying.clear();
    this.sender.stop();
    this.feed.stop();
    this.sockets.close();
  }

  hear(news: News): void {
    if (news.kind === 'present') {
      this.audience.note(news);
      this.followAudience();
      this.announce();
    } else if (news.kind === 'written') {
      if (news.isMessage) this.sockets.revive();
      this.sender.wake();
    } else if (news.kind === 'hurry') {
      if (!this.account.reachability.online) void this.account.reachability.probe();
      this.resume();
      this.sender.hurry();
    } else if (news.kind === 'typing-out') {
      this.sockets.emit('typing', { conversationId: news.conversationId });
    }
  }

  reachabilityChanged(): void {
    if (this.account.reachability.online) {
      // An attempt begun while the network was down may hang for a long time yet.
      if (!this.sockets.isLive) this.sockets.close();
      this.resume();
    }
    this.announce();
  }

  /** The server words a socket's errors in the language that it connected with. */
  localeChanged(): void {
    this.sockets.reconnect();
  }

  private resume(): void {
    this.sockets.revive();
    this.feed.catchUp();
    this.sender.resume();
    this.fetchVoices();
  }

  private messagesChannelIs(state: ChannelState, before: ChannelState): void {
    if (this.stopped) return;
    const { reachability } = this.account;
    this.joined.clear();
    if (state === 'connected') {
      this.resume();
      this.followAudience();
    }
    if (before === 'connected' || (state === 'connected' && !reachability.online)) {
      void reachability.probe();
    }
    this.announce();
  }

  private applied(changes: Change[], fresh: Notification[]): void {
    const { session, host, platform } = this.account;
    const user = changes.findLast((change) => change.entity === 'profile')?.value;
    if (user) {
      Promise.resolve(host.update(session.auth.refreshToken, { user })).catch(platform.report);
    }
    const { threads } = this.audience;
    const notifications = fresh.filter(
      ({ type, conversationId }) => type !== 'new_message' || !threads.has(conversationId ?? ''),
    );
    if (notifications.length > 0) {
      this.tab.tell({ kind: 'notifications', notifications });
    }
    this.tab.tell({ kind: 'changed' });
    this.followAudience();
    if (changes.some(bringsVoice)) this.fetchVoices();
    // Applying may have written receipts.
    this.sender.wake();
  }

  private readonly fetchVoices = oneAtATime(
    async () => {
      const { replica, session, reachability } = this.account;
      if (!reachability.online || this.stopped || this.isFull) return;
      await fetchVoicesAhead(replica, session.send);
    },
    (error) => {
      this.isFull = isErrorNamed(error, ['QuotaExceededError']);
      this.account.platform.report(error);
    },
  );

  /** Joins the threads that are on a screen, and leaves the others. */
  private readonly followAudience = oneAtATime(
    async () => {
      if (!this.sockets.isLive) return;
      const { replica } = this.account;
      const { threads } = this.audience;
      for (const [conversationId, listingId] of this.joined) {
        if (threads.has(conversationId)) continue;
        this.joined.delete(conversationId);
        this.sockets.emit('leave_conversation', { listingId, conversationId });
      }
      for (const conversationId of threads) {
        if (this.joined.has(conversationId)) continue;
        const stored = await readAs(replica, () => replica.db.conversation.get(conversationId));
        if (!stored || !this.sockets.isLive) continue;
        const { listingId, readSeq: upTo } = stored;
        this.joined.set(conversationId, listingId);
        this.sockets.emit('join_conversation', { listingId, conversationId, upTo });
      }
    },
    (error) => this.account.platform.report(error),
  );

  private announce(): void {
    if (!this.stopped) this.tab.tell({ kind: 'connection', connection: this.connection() });
  }

  private connection(): Connection {
    const { online, pingMs } = this.account.reachability;
    const { messages, notifications, isLive } = this.sockets;
    return {
      online,
      messages: messages.state,
      notifications: notifications.state,
      quality: qualityOf(online && isLive ? messages.socket?.transport() : undefined, pingMs),
      realtimeUnavailable: online && messages.spent,
    };
  }
}
