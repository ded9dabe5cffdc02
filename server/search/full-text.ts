import type { RawBuilder } from 'kysely';
import type { Expression } from '#domain/search/expression.ts';
import type { Context } from '../context.ts';
import type { Db } from '../database/store.ts';
import { postgresFullText } from './postgres-full-text.ts';
import { sqliteFullText } from './sqlite-full-text.ts';
import type { EntryRow } from './tables.ts';

/** All that search does differently on each database. Neither one ever sees a user's text. */
export interface FullText {
  /** False when another entry has taken the key. */
  add(db: Db, entry: EntryRow, terms: string[]): Promise<boolean>;
  remove(db: Db, key: number): Promise<void>;
  /**
   * The entries, named `e`, that hold the terms: a `from … where …` that more conditions may
   * follow, and the key to bound and order them by. `few` says that the matches are not many.
   */
  matching(
    terms: Expression,
    few: boolean,
  ): { source: RawBuilder<unknown>; key: RawBuilder<number> };
  /** Runs a query that may be slow without holding up the event loop. */
  read<Row>(query: RawBuilder<Row>): Promise<Row[]>;
  close(): Promise<void>;
}

const opened = new WeakMap<Context, FullText>();

export function fullTextOf(context: Context): FullText {
  const open = context.store.dialect === 'sqlite' ? sqliteFullText : postgresFullText;
  const fullText = opened.get(context) ?? open(context);
  opened.set(context, fullText);
  return fullText;
}
