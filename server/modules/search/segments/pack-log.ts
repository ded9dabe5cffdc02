import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import type { SearchIndex } from '../search-index.ts';
import { LOG_ROWS_PER_READ, numbersIn, readLog } from './read-log.ts';
import { OpenSegment } from './segment.ts';
import { SEGMENT_SIZE } from './segment-size.ts';
import { clearUnused, publishDraft, startDraft, writePostings } from './stored-segments.ts';

/** Removals fill no segment, so a log that is mostly those is packed at this length. */
const LONGEST_LOG = 4 * SEGMENT_SIZE;

/** The ids of the log's oldest rows, if there are enough to make a segment. */
async function idsToPack(index: SearchIndex): Promise<number[] | undefined> {
  const length = index.db
    .selectFrom('search_log')
    .select((eb) => eb.fn.countAll<number>().as('rows'));
  if ((await length.executeTakeFirstOrThrow()).rows < SEGMENT_SIZE) return undefined;

  const {
    rows: [log],
  } = await sql<{ entries: string | null; removals: string | null }>`select
        string_agg(case when is_entry then id end, ',') as entries,
        string_agg(case when not is_entry then id end, ',') as removals
      from (
        select cast(id as text) as id, entry is not null as is_entry from search_log
        order by search_log.id limit ${sql.lit(LONGEST_LOG)}
      ) oldest`.execute(index.db);
  const entries = numbersIn(log?.entries).sort((a, b) => a - b);
  const ids = [...entries, ...numbersIn(log?.removals)];
  const last = entries[SEGMENT_SIZE - 1];
  if (last !== undefined) return ids.filter((id) => id <= last);
  return ids.length === LONGEST_LOG ? ids : undefined;
}

/** False when there is too little to pack, or another node has taken the work over. */
async function packOnce(index: SearchIndex): Promise<boolean> {
  const logIds = await idsToPack(index);
  if (!logIds) return false;
  const draft = await startDraft(index);
  const older = await index.mirror.readPacked();
  const latest = new Map<number, string | null>();
  if (!older || !(await readLog(index.db, logIds, ({ key, entry }) => latest.set(key, entry)))) {
    return false;
  }

  const segment = new OpenSegment();
  for (const [at, [key, entry]] of [...latest].sort(([a], [b]) => a - b).entries()) {
    for (const packed of older) packed.remove(key);
    if (entry !== null) segment.add(key, JSON.parse(entry));
    if (at % LOG_ROWS_PER_READ === 0) await nextTurn();
  }
  return (
    (await writePostings(index, draft, segment)) &&
    (await publishDraft(index, draft, { segment, older, logIds }))
  );
}

/** Turns the log into segments until less than one is left in it. */
export async function packLog(index: SearchIndex): Promise<void> {
  while (await packOnce(index)) await clearUnused(index);
}
