import { addSlot, type Bits, dropSlot, noBits, readSlots } from './bits.ts';
import { type Columns, ColumnWriter, type Entry } from './columns.ts';
import { SEGMENT_SIZE } from './segment-size.ts';

/** A segment from the database. Its slots are in order of key, and only `live` ever changes. */
export class PackedSegment {
  readonly live: Bits;
  readonly top: number;
  /** Whether `live` differs from the stored one. */
  hasLost = false;

  constructor(
    readonly id: number,
    readonly columns: Columns,
    live: string,
  ) {
    this.live = readSlots(live, noBits());
    this.top = columns.keys[columns.keys.length - 1] ?? 0;
  }

  remove(key: number): void {
    if (key > this.top) return;
    const { keys } = this.columns;
    let [low, high] = [0, keys.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((keys[middle] ?? 0) < key) low = middle + 1;
      else high = middle;
    }
    if (keys[low] !== key) return;
    dropSlot(this.live, low);
    this.hasLost = true;
  }
}

/** A segment in memory, made of entries from the log. */
export class OpenSegment {
  private readonly writer = new ColumnWriter();
  private readonly slots = new Map<number, number>();
  readonly columns = this.writer.columns;
  readonly live = noBits();
  readonly postings = new Map<string, number[]>();
  top = 0;

  get isFull(): boolean {
    return this.columns.keys.length === SEGMENT_SIZE;
  }

  add(key: number, entry: Entry): void {
    const slot = this.writer.add(key, entry);
    this.slots.set(key, slot);
    addSlot(this.live, slot);
    this.top = Math.max(this.top, key);
    for (const term of entry.terms.split(' ')) {
      if (!this.postings.get(term)?.push(slot)) this.postings.set(term, [slot]);
    }
  }

  remove(key: number): void {
    const slot = this.slots.get(key);
    if (slot !== undefined) dropSlot(this.live, slot);
  }
}

export type Segment = PackedSegment | OpenSegment;
