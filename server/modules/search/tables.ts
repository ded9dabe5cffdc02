import type { Generated } from 'kysely';

declare module '#server/platform/database/tables.ts' {
  interface Tables {
    /** A key rises with the time of publication, and is an ad's name within the index. */
    search_entries: { key: number; listing_id: string; version: number };
    /** What a key now stands for, as JSON, or null if its ad has left. Later rows win. */
    search_log: { id: Generated<number>; key: number; entry: string | null };
    /** `live` marks the slots that still count. It is null while the segment is out of use. */
    search_segments: { id: number; live: string | null };
    search_columns: { segment: number; columns: string };
    search_postings: { term: string; segment: number; slots: string };
    search_words: { word: string; head: string; tail: string; sound: string };
    synonyms: { id: string; words: string; created_at: string };
  }
}
