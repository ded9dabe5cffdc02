import { createHmac, randomBytes } from 'node:crypto';
import type { Scope } from '#domain/figures/scope.ts';
import type { Context } from '#server/platform/context.ts';
import { dayOfTime } from '#server/platform/database/per-day.ts';

const MEASURES = ['visitors', 'searches', 'empty_searches'] as const;
type Measure = (typeof MEASURES)[number];

export type CountRow = Scope & { day: string } & Record<Measure, number>;

export interface Miss {
  words: string;
  count: number;
}

const MOST_REMEMBERED = 100_000;
const MOST_MISSES_BETWEEN_FLUSHES = 1000;

/** What one node has counted and not yet stored. */
class Tally {
  readonly counts = new Map<string, CountRow>();
  /** By the words' folded form. */
  readonly misses = new Map<string, Miss>();
  /** When each digest is forgotten. The key never leaves this process, and neither do they. */
  private readonly remembered = new Map<string, number>();
  private readonly key = randomBytes(32);

  constructor(private readonly now: () => Date) {}

  add(scope: Scope, measure: Measure): void {
    const day = dayOfTime(this.now().toISOString());
    this.addRow({ ...scope, day, visitors: 0, searches: 0, empty_searches: 0, [measure]: 1 });
  }

  addRow(added: CountRow): void {
    const key = `${added.day} ${added.category} ${added.city}`;
    const row = this.counts.get(key);
    if (row) for (const measure of MEASURES) row[measure] += added[measure];
    else this.counts.set(key, added);
  }

  addMiss(folded: string, added: Miss): void {
    const miss = this.misses.get(folded);
    if (miss) miss.count += added.count;
    else if (this.misses.size < MOST_MISSES_BETWEEN_FLUSHES) this.misses.set(folded, added);
  }

  /** False if the same event was seen within the last `ms`. */
  isFirst(event: string, ms: number): boolean {
    const now = this.now().getTime();
    const digest = createHmac('sha256', this.key).update(event).digest().toString('base64', 0, 12);
    if ((this.remembered.get(digest) ?? 0) > now) return false;
    if (this.remembered.size < MOST_REMEMBERED) this.remembered.set(digest, now + ms);
    return true;
  }

  forgetExpired(): void {
    const now = this.now().getTime();
    for (const [digest, until] of this.remembered) if (until <= now) this.remembered.delete(digest);
  }
}

const tallies = new WeakMap<Context, Tally>();

export function tallyOf(context: Context): Tally {
  const tally = tallies.get(context) ?? new Tally(context.now);
  tallies.set(context, tally);
  return tally;
}
