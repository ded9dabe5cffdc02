import { SECOND_MS } from '#domain/timing.ts';
import type { Clock } from '../time/clock.ts';
import type { ToLeader } from './news.ts';

export const PRESENCE_INTERVAL_MS = 10 * SECOND_MS;
/** A tab that closes cannot say so. It counts as gone when it has missed its turn twice. */
const PRESENCE_LIFE_MS = 2.5 * PRESENCE_INTERVAL_MS;

type Presence = Extract<ToLeader, { kind: 'present' }>;

/** What the leader knows of the tabs: whether any is looked at, and which threads they show. */
export class Audience {
  private readonly tabs = new Map<string, Presence & { heardAt: number }>();

  constructor(private readonly clock: Clock) {}

  note(presence: Presence): void {
    this.tabs.set(presence.tab, { ...presence, heardAt: this.clock.now() });
  }

  get isWatching(): boolean {
    return this.visible().length > 0;
  }

  get threads(): Set<string> {
    return new Set(this.visible().flatMap(({ thread }) => thread ?? []));
  }

  private visible(): Presence[] {
    for (const [tab, { heardAt }] of this.tabs) {
      if (Math.abs(this.clock.now() - heardAt) > PRESENCE_LIFE_MS) this.tabs.delete(tab);
    }
    return [...this.tabs.values()].filter(({ visible }) => visible);
  }
}
