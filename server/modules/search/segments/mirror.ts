import { sql } from 'kysely';
import type { Db } from '#server/platform/database/store.ts';
import { type Columns, readColumns } from './columns.ts';
import { type LogRow, numbersIn, readLog } from './read-log.ts';
import { OpenSegment, PackedSegment, type Segment } from './segment.ts';

/** Each packing starts a generation. Within one the log only grows, so its length tells of any write. */
const GENERATION = sql`select coalesce(max(id), 0) from search_segments where live is not null`;

/** The search thread's copy of all the index but for the packed segments' postings. */
export class Mirror {
  private generation = -1;
  private packed: PackedSegment[] = [];
  private open: OpenSegment[] = [];
  private applied = new Set<number>();
  private readonly columns = new Map<number, Columns>();
  private catchingUp: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: Db) {}

  /** The segments, with every write that was committed before the call. */
  async segments(): Promise<Segment[]> {
    const { rows } = await sql<{ generation: number; length: number }>`
      select (${GENERATION}) as generation, (select count(*) from search_log) as length
    `.execute(this.db);
    const turn = this.catchingUp.then(async () => {
      const [stored] = rows;
      const isCurrent =
        stored?.generation === this.generation && stored.length <= this.applied.size;
      if (!isCurrent) while (!(await this.catchUp()));
      return [...this.packed, ...this.open];
    });
    this.catchingUp = turn.catch(() => {});
    return turn;
  }

  /** The packed segments as they are stored, without the log. Undefined if a packing came between. */
  async readPacked(): Promise<PackedSegment[] | undefined> {
    const { rows } = await sql<{ id: number; live: string }>`
        select id, live from search_segments where live is not null order by id`.execute(this.db);
    const segments: PackedSegment[] = [];
    for (const { id, live } of rows) {
      const columns = this.columns.get(id) ?? (await this.readColumns(id));
      if (!columns) return undefined;
      this.columns.set(id, columns);
      segments.push(new PackedSegment(id, columns, live));
    }
    for (const id of this.columns.keys()) {
      if (!rows.some((row) => row.id === id)) this.columns.delete(id);
    }
    return segments;
  }

  private async readColumns(id: number): Promise<Columns | undefined> {
    const {
      rows: [row],
    } = await sql<{
      columns: string;
    }>`select columns from search_columns where segment = ${id}`.execute(this.db);
    return row && readColumns(row.columns);
  }

  /** False when a packing moved what was being read. */
  private async catchUp(): Promise<boolean> {
    const {
      rows: [stored],
    } = await sql<{ generation: number; ids: string | null }>`select (${GENERATION}) as generation,
        (select string_agg(cast(id as text), ',') from search_log) as ids`.execute(this.db);
    if (stored?.generation !== this.generation) {
      const packed = await this.readPacked();
      const generation = packed?.at(-1)?.id ?? 0;
      if (!packed || generation !== stored?.generation) return false;
      Object.assign(this, { generation, packed, open: [], applied: new Set() });
    }

    const missing = numbersIn(stored.ids).filter((id) => !this.applied.has(id));
    return readLog(this.db, missing, (row) => this.apply(row));
  }

  private apply({ id, key, entry }: LogRow): void {
    this.applied.add(id);
    for (const segment of [...this.packed, ...this.open]) segment.remove(key);
    if (entry === null) return;
    if (this.open.at(-1)?.isFull ?? true) this.open.push(new OpenSegment());
    this.open.at(-1)?.add(key, JSON.parse(entry));
  }
}
