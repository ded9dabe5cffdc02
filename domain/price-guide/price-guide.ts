import type { Listing } from '../listings/listing.ts';

export interface PriceGuide {
  estimate: number;
  /** The usual range. */
  low: number;
  high: number;
  /** How many ads it rests on, and how many of those were recently sold. */
  count: number;
  sold: number;
  closest: Listing[];
}

/** A price below this share of the range's low end is too good to be trusted. */
const SUSPICIOUS_SHARE = 0.7;

export type Standing = 'suspicious' | 'below' | 'within' | 'above';

export function standingOf(
  price: number,
  { low, high }: Pick<PriceGuide, 'low' | 'high'>,
): Standing {
  if (price < low * SUSPICIOUS_SHARE) return 'suspicious';
  if (price < low) return 'below';
  return price > high ? 'above' : 'within';
}
