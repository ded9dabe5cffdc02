import { sql } from 'kysely';
import { EVERYTHING, type Expression, termsIn } from '#domain/search/expression.ts';
import { filterTerm } from '#domain/search/terms.ts';
import { ownersBeingHidden } from '#server/modules/listings/listing-rows.ts';
import type { SearchIndex } from '../search-index.ts';
import {
  addAll,
  addSlot,
  type Bits,
  dropAll,
  keepOnly,
  noBits,
  readSlots,
  WORDS_PER_SEGMENT,
} from './bits.ts';
import { OpenSegment, PackedSegment, type Segment } from './segment.ts';
import { SEGMENT_SIZE } from './segment-size.ts';

/** The index at one moment, with the postings that some expressions need. It serves one request. */
export class TermSets {
  private readonly live: Bits;
  private readonly places = new Map<number, number>();
  private readonly evaluated = new Map<string, Bits>();

  private constructor(
    readonly segments: Segment[],
    /** By term: 'segment slots segment slots…'. */
    private readonly postings: Map<string, string>,
    /** The terms of the sellers whose ads are hidden, but not all out of the index yet. */
    hiddenSellers: string[],
  ) {
    this.live = noBits(segments.length);
    for (const [place, segment] of segments.entries()) {
      this.live.set(segment.live, place * WORDS_PER_SEGMENT);
      if (segment instanceof PackedSegment) this.places.set(segment.id, place);
    }
    if (hiddenSellers.length > 0) dropAll(this.live, this.union(hiddenSellers));
  }

  static async read(index: SearchIndex, expressions: Expression[]): Promise<TermSets> {
    // Read first: an owner leaves this list only after the last of their ads has left the index.
    const owners = await ownersBeingHidden(index.db).execute();
    const hiddenSellers = owners.map(({ owner_id }) => filterTerm('seller', owner_id));
    const segments = await index.mirror.segments();
    const terms = [...new Set([...expressions, ...hiddenSellers].flatMap(termsIn))].filter(
      (term) => term !== EVERYTHING,
    );
    if (terms.length === 0 || !(segments[0] instanceof PackedSegment)) {
      return new TermSets(segments, new Map(), hiddenSellers);
    }
    const { rows } = await sql<{ term: string; parts: string }>`
        select term, string_agg(segment || ' ' || slots, ' ') as parts
        from search_postings where term in (${sql.join(terms)}) group by term`.execute(index.db);
    return new TermSets(
      segments,
      new Map(rows.map(({ term, parts }) => [term, parts])),
      hiddenSellers,
    );
  }

  /** The ads that hold one of the expressions that were read, the segments laid end to end. */
  holding(expression: Expression): Bits {
    return this.evaluate({ all: [expression, EVERYTHING] });
  }

  private evaluate(expression: Expression): Bits {
    if (expression === EVERYTHING) return this.live;
    const name = JSON.stringify(expression);
    const bits = this.evaluated.get(name) ?? this.combine(expression);
    this.evaluated.set(name, bits);
    return bits;
  }

  private combine(expression: Expression): Bits {
    if (typeof expression === 'string') return this.union([expression]);
    if ('any' in expression) return this.union(expression.any);
    const [first = EVERYTHING, ...others] = expression.all;
    const bits = this.evaluate(first).slice();
    for (const part of others) keepOnly(bits, this.evaluate(part));
    return bits;
  }

  private union(parts: Expression[]): Bits {
    const bits = noBits(this.segments.length);
    for (const part of parts) {
      if (typeof part === 'string' && part !== EVERYTHING) this.addTerm(bits, part);
      else addAll(bits, this.evaluate(part));
    }
    return bits;
  }

  private addTerm(bits: Bits, term: string): void {
    const parts = this.postings.get(term)?.split(' ') ?? [];
    for (let at = 0; at < parts.length; at += 2) {
      const place = this.places.get(Number(parts[at]));
      if (place !== undefined) readSlots(parts[at + 1] ?? '', bits, place);
    }
    for (const [place, segment] of this.segments.entries()) {
      if (!(segment instanceof OpenSegment)) continue;
      for (const slot of segment.postings.get(term) ?? [])
        addSlot(bits, place * SEGMENT_SIZE + slot);
    }
  }
}
