import { LISTING_STATUSES } from '../listings/listing-status.ts';

/** What becomes of the ads that a file lacks. */
export const MISSING_CHOICES = ['keep', 'pause', 'sold'] as const;
export type MissingChoice = (typeof MISSING_CHOICES)[number];

export const ROW_LISTS = ['new', 'changed', 'missing', 'skipped', 'warned', 'same'] as const;
export type RowList = (typeof ROW_LISTS)[number];

/** An ad's status, with the two cases that an import puts right by itself. */
export const STANDINGS = [...LISTING_STATUSES, 'expiring', 'expired'] as const;
export type Standing = (typeof STANDINGS)[number];
