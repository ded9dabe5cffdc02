import { sql } from 'kysely';
import type { Db } from '#server/platform/database/store.ts';
import type { SearchIndex } from '../search-index.ts';
import { writeBits, writeSlots } from './bits.ts';
import type { OpenSegment, PackedSegment } from './segment.ts';

// A segment is written in many short transactions, so that chat keeps its turn, and counts only once
// the last has published it. Only the newest draft may go on, which settles a race between nodes.

const POSTINGS_PER_WRITE = 200;

function locked<Result>(
  { store }: SearchIndex,
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  return store.transaction(async (db) => {
    await store.lock(db, 'search-segments');
    return work(db);
  });
}

async function newestId(db: Db): Promise<number> {
  const newest = db.selectFrom('search_segments').select((eb) => eb.fn.max('id').as('id'));
  return (await newest.executeTakeFirst())?.id ?? 0;
}

function whileNewest(index: SearchIndex, draft: number, work: (db: Db) => Promise<unknown>) {
  return locked(index, async (db) => {
    if ((await newestId(db)) !== draft) return false;
    await work(db);
    return true;
  });
}

export function startDraft(index: SearchIndex): Promise<number> {
  return locked(index, async (db) => {
    const id = (await newestId(db)) + 1;
    await db.insertInto('search_segments').values({ id, live: null }).execute();
    return id;
  });
}

export async function writePostings(index: SearchIndex, draft: number, { postings }: OpenSegment) {
  const terms = [...postings.keys()].sort();
  while (terms.length > 0) {
    const rows = terms
      .splice(0, POSTINGS_PER_WRITE)
      .map((term) => ({ term, segment: draft, slots: writeSlots(postings.get(term) ?? []) }));
    const insert = (db: Db) => db.insertInto('search_postings').values(rows).execute();
    if (!(await whileNewest(index, draft, insert))) return false;
  }
  return true;
}

interface Packing {
  segment: OpenSegment;
  /** Without the ads that the packed rows replace or remove. */
  older: PackedSegment[];
  logIds: number[];
}

export function publishDraft(
  index: SearchIndex,
  draft: number,
  { segment, older, logIds }: Packing,
) {
  const columns = JSON.stringify(segment.columns);
  return whileNewest(index, draft, async (db) => {
    const setLive = (id: number, live: string | null) =>
      db.updateTable('search_segments').set({ live }).where('id', '=', id).execute();
    await db.insertInto('search_columns').values({ segment: draft, columns }).execute();
    await setLive(draft, writeBits(segment.live));
    for (const { id, live, hasLost } of older) {
      if (!live.some(Boolean)) await setLive(id, null);
      else if (hasLost) await setLive(id, writeBits(live));
    }
    await sql`delete from search_log where id in (${sql.raw(logIds.join())})`.execute(db);
  });
}

/** Deletes the segments whose ads have all left, and the drafts that were given up. */
export async function clearUnused(index: SearchIndex): Promise<void> {
  const unused = await index.db
    .selectFrom('search_segments')
    .select('id')
    .where('live', 'is', null)
    .where('id', '<', (eb) =>
      eb.selectFrom('search_segments').select((eb) => eb.fn.max('id').as('id')),
    )
    .execute();
  for (const { id } of unused) {
    while (await locked(index, (db) => clearSome(db, id)));
  }
}

/** Whether any of the segment is left. */
async function clearSome(db: Db, segment: number): Promise<boolean> {
  const some = db.selectFrom('search_postings').select('term').where('segment', '=', segment);
  const { numDeletedRows } = await db
    .deleteFrom('search_postings')
    .where('segment', '=', segment)
    .where('term', 'in', some.limit(POSTINGS_PER_WRITE))
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) return true;
  await db.deleteFrom('search_columns').where('segment', '=', segment).execute();
  await db.deleteFrom('search_segments').where('id', '=', segment).execute();
  return false;
}
