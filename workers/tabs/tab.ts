import { newId } from '#domain/ids.ts';
import { MESSAGES_PER_PAGE } from '#domain/limits.ts';
import { storeKey } from '#domain/storage-keys.ts';
import { SECOND_MS, TYPING_REPEAT_MS } from '#domain/timing.ts';
import { markThreadRead } from '#src/db/receipts.ts';
import { writeAs } from '#src/db/transactions.ts';
import type { Account } from '../account.ts';
import { loadMessages } from '../feed/history.ts';
import { Alarm } from '../time/clock.ts';
import { oneAtATime } from '../time/one-at-a-time.ts';
import { PRESENCE_INTERVAL_MS } from './audience.ts';
import { Leader } from './leader.ts';
import { Leadership } from './leadership.ts';
import type { News } from './news.ts';

/** A leader that has not answered by then is frozen. */
const LEADER_SILENCE_MS = 3 * SECOND_MS;

export interface View {
  visible: boolean;
  thread: string | undefined;
}

/** A signed-in tab among others: it leads or follows, and keeps the thread on its screen read. */
export class Tab {
  leader: Leader | undefined;
  private readonly id = newId();
  private readonly leadership: Leadership;
  private readonly heartbeat: Alarm;
  private readonly silence: Alarm;
  private readonly typingPause: Alarm;

  constructor(
    readonly account: Account,
    private view: View,
  ) {
    const { clock, locks, report } = account.platform;
    const lock = storeKey(`leader-${account.replica.userId}`);
    this.leadership = new Leadership(locks, lock, () => this.lead(), report);
    this.heartbeat = new Alarm(clock, () => this.showPresence());
    this.silence = new Alarm(clock, () => this.leadership.stand({ steal: true }));
    this.typingPause = new Alarm(clock, () => {});
    this.leadership.stand();
    this.showPresence();
    this.keepRead();
  }

  close(): void {
    this.view = { visible: false, thread: undefined };
    this.showPresence();
    this.leadership.resign();
    for (const alarm of [this.heartbeat, this.silence, this.typingPause]) alarm.clear();
  }

  show(view: View): void {
    const before = this.view;
    this.view = view;
    this.showPresence();
    this.keepRead();
    const { replica, session, platform } = this.account;
    if (view.thread && view.thread !== before.thread) {
      const loaded = loadMessages(replica, session.send, view.thread, MESSAGES_PER_PAGE);
      loaded.then(this.keepRead, platform.report);
    }
    if (view.visible && !before.visible) {
      session.refreshIfDue();
      this.tell({ kind: 'hurry' });
    }
  }

  typing(conversationId: string): void {
    if (this.typingPause.isSet) return;
    this.typingPause.set(TYPING_REPEAT_MS);
    this.tell({ kind: 'typing-out', conversationId });
  }

  written(isMessage: boolean): void {
    this.tell({ kind: 'written', isMessage });
    if (!this.leader) this.showPresence();
  }

  /** Says something to every tab of this user, this one included. */
  tell(news: News): void {
    const { platform, replica } = this.account;
    platform.tabs.post({ ...news, userId: replica.userId });
    this.hear(news, { own: true });
  }

  hear(news: News, { own = false } = {}): void {
    const { host } = this.account;
    this.leader?.hear(news);
    if (news.kind === 'connection' && (own || !this.leader)) {
      this.silence.clear();
      host.emit({ kind: 'connection', connection: news.connection });
    } else if (news.kind === 'changed') {
      this.keepRead();
    } else if (news.kind === 'typing') {
      host.emit({ kind: 'typing', conversationId: news.conversationId });
    } else if (news.kind === 'notifications') {
      host.emit({ kind: 'notifications', notifications: news.notifications, leads: own });
    }
  }

  private lead(): () => void {
    const leader = new Leader(this.account, {
      threadOnScreen: () => this.threadOnScreen(),
      tell: (news) => this.tell(news),
    });
    this.leader = leader;
    leader.start();
    this.showPresence();
    return () => {
      leader.stop();
      this.leader = undefined;
    };
  }

  private showPresence(): void {
    this.heartbeat.set(PRESENCE_INTERVAL_MS);
    if (!this.leader && !this.silence.isSet) this.silence.set(LEADER_SILENCE_MS);
    this.tell({ kind: 'present', tab: this.id, ...this.view });
  }

  private threadOnScreen(): string | undefined {
    return this.view.visible ? this.view.thread : undefined;
  }

  private readonly keepRead = oneAtATime(
    async () => {
      const { replica } = this.account;
      const thread = this.threadOnScreen();
      const marked = thread && (await writeAs(replica, () => markThreadRead(replica, thread)));
      if (marked) this.written(false);
    },
    (error) => this.account.platform.report(error),
  );
}
