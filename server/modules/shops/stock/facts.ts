import { crc32 } from 'node:zlib';
import { type Attributes, isApproximate } from '#domain/market/attributes.ts';
import type { Whereabouts } from '#domain/market/places.ts';
import type { ListingRow } from '#server/modules/listings/listing-rows.ts';

/** What an ad or a row says, as one text for each field. What it does not say is absent or empty. */
export type Facts = Record<string, string>;

export interface AdContent extends Whereabouts {
  title: string;
  description: string;
  price: number | null;
  category: string;
  attributes: Attributes;
}

/** The attributes as a file gives them, where an approximate mileage is '~225000'. */
export function attributeCells(attributes: Attributes): Attributes {
  const { approximateMileage, ...cells } = attributes;
  if (isApproximate(attributes, 'mileage')) cells.mileage = `~${approximateMileage}`;
  return cells;
}

export function factsOf(ad: AdContent): Facts {
  const facts: Facts = {};
  for (const [id, value] of Object.entries(attributeCells(ad.attributes)))
    facts[id] = String(value);
  facts.title = ad.title;
  facts.description = ad.description.replace(/\r\n?/g, '\n');
  facts.price = String(ad.price ?? '');
  facts.category = ad.category;
  facts.city = [ad.city, ad.district, ad.locality].join('/');
  return facts;
}

export function contentOf(row: ListingRow): AdContent {
  const { title, description, price, category, city, district, locality } = row;
  const attributes = JSON.parse(row.attributes);
  return { title, description, price, category, city, district, locality, attributes };
}

export function factsOfRow(row: ListingRow): Facts {
  return { ...factsOf(contentOf(row)), status: row.status };
}

const NAME_LENGTH = 3;
const VALUE_LENGTH = 6;
/** Begins with a letter, so that no spreadsheet takes it for a number. */
const EMPTY_STAMP = 'v';
const STAMP = /^v(?:[0-9a-z]{9})+$/;

const checksum = (text: string, length: number) =>
  crc32(text).toString(36).padStart(length, '0').slice(-length);

const entriesOf = (stamp: string) => stamp.slice(1).match(/.{9}/g) ?? [];

/**
 * A checksum of each fact. An export carries the stamp of each ad, and an imported ad keeps that of
 * its row, so a later import can tell what was changed in the file from what was changed in the app.
 * What `former` says of other fields is kept.
 */
export function stampOf(facts: Facts, former = EMPTY_STAMP): string {
  const entries = new Map(entriesOf(former).map((entry) => [entry.slice(0, NAME_LENGTH), entry]));
  for (const [name, value] of Object.entries(facts)) {
    const key = checksum(name, NAME_LENGTH);
    entries.set(key, value && key + valueChecksum(value));
  }
  return EMPTY_STAMP + [...entries.values()].join('');
}

export const isStamp = (text: string | undefined): text is string => STAMP.test(text ?? '');

export const valueChecksum = (value: string) => value && checksum(value, VALUE_LENGTH);

/** The checksum of the value that this field had, or '' if it had none. */
export function stampedValue(stamp: string, name: string): string {
  const key = checksum(name, NAME_LENGTH);
  const entry = entriesOf(stamp).find((each) => each.startsWith(key));
  return entry?.slice(NAME_LENGTH) ?? '';
}

export function stampSays(stamp: string, name: string, value: string): boolean {
  return stampedValue(stamp, name) === valueChecksum(value);
}
