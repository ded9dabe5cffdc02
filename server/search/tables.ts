/** A searchable ad, narrow enough that ten thousand are counted in a few milliseconds. */
export interface EntryRow {
  /** Rises with the time of publication, so that the index itself is in order of age. */
  key: number;
  listing_id: string;
  version: number;
  price: number | null;
  /** The codes of its facet values: one each for the first two, and a list for the details. */
  general: number;
  place: number;
  details: string;
  /** The numeric attributes, as JSON. */
  numbers: string;
}

declare module '../database/tables.ts' {
  interface Tables {
    search_entries: EntryRow;
    search_facets: { code: number; lines: string };
    search_words: { word: string; head: string; tail: string; sound: string };
    synonyms: { id: string; words: string; created_at: string };
  }
}
