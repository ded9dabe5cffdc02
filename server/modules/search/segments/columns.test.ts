import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ColumnWriter, numberAt, priceAt, readColumns } from './columns.ts';

const amount = fc.oneof(
  fc.nat(100),
  fc.constantFrom(65_535, 65_536, 2 ** 31 - 1, 2 ** 31, 2 ** 32 + 5, 99.5),
);

test('stored columns give back every price and number exactly, whatever list holds them', () => {
  const ad = fc.record({ price: fc.option(amount), size: amount });
  const holds = fc.property(fc.array(ad, { minLength: 1, maxLength: 4 }), (ads) => {
    const writer = new ColumnWriter();
    for (const [key, { price, size }] of ads.entries()) {
      writer.add(key, { price, numbers: { size }, facets: ['city=fes'], terms: '' });
    }
    const columns = readColumns(JSON.stringify(writer.columns));
    const read = (slot) => ({
      price: priceAt(columns, slot),
      size: numberAt(columns, slot, 'size'),
    });
    expect(ads.map((_, slot) => read(slot))).toEqual(ads);
  });
  fc.assert(holds, { seed: 1 });
});
