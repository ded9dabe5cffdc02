import { parse } from 'csv-parse/sync';
import type { NewListing } from '#domain/listings/listing-input.ts';
import table from './ads.psv?raw';
import type { Colour, Subject } from './pictures/picture.ts';

type Row = Record<
  'category' | 'picture' | 'price' | 'city' | 'attributes' | 'title' | 'description',
  string
>;

export interface DemoAd {
  fields: NewListing & { id: string };
  subjects: Subject[];
  colour: Colour;
}

/** Homes show their rooms too, and vehicles a second view. */
const MORE_VIEWS: Partial<Record<Subject, Subject[]>> = {
  block: ['lounge', 'bed'],
  villa: ['lounge', 'table'],
  lounge: ['table'],
  hatchback: ['hatchback'],
  saloon: ['saloon'],
  suv: ['suv'],
};

/** The same on every run, so that seeding can go on where it was interrupted. */
export function demoId(name: string): string {
  return `${name}demo`.padEnd(20, '0');
}

/** Invented ads, model-written, in French, Arabic, English and Darija. */
export function demoAds(): DemoAd[] {
  return parse<Row>(table, { delimiter: '|', columns: true }).map(
    ({ picture, price, attributes, ...texts }, index) => {
      const [subject, colour] = picture.split(' ') as [Subject, Colour];
      const pairs = attributes ? attributes.split(',').map((pair) => pair.split('=')) : [];
      const fields = {
        ...texts,
        id: demoId(String(index)),
        price: price ? Number(price) : null,
        attributes: Object.fromEntries(pairs),
        photos: [],
      };
      const more = texts.category === 'furniture' ? [] : (MORE_VIEWS[subject] ?? []);
      return { fields, subjects: [subject, ...more], colour };
    },
  );
}
