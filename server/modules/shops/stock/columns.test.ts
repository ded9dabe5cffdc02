import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mappingSchema } from '#domain/csv/csv-import.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { text } from '#domain/validation/fields.ts';
import { hostileText } from '#tests/support/hostile-values.ts';
import { matchColumns } from './columns.ts';
import { readAd } from './read-ad.ts';

const header = fc.constantFrom('Titre', 'title', 'prix', 'ville', 'الفئة', 'marque', 'year');
const cell = fc.constantFrom('Dacia Logan', '12 000 dh', 'Fès', 'vehicles', '2015');
const columns = fc.array(fc.tuple(fc.oneof(header, hostileText), fc.oneof(cell, hostileText)), {
  minLength: 1,
});

test('any headers give a valid mapping, and any row an ad within the limits or a reason', () => {
  const holds = fc.property(columns, (pairs) => {
    const headers = pairs.map(([name]) => name);
    const mapping = matchColumns(MOROCCO, headers);
    expect(mapping).toHaveLength(headers.length);
    expect(mappingSchema.safeParse(mapping).error).toBeUndefined();

    const cells = pairs.map(([, value]) => value);
    const reading = readAd(MOROCCO, cells, headers, mapping);
    if ('skip' in reading) expect(reading.skip.code).toBeTruthy();
    else expect(text({ min: 3, max: 120 }).safeParse(reading.ad.title).error).toBeUndefined();
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
