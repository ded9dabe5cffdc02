import { expect, test } from 'vitest';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();

test('categories come with their names and typed attributes', async () => {
  const { data } = await server.guest.get('/categories');
  expect(
    data
      .filter(({ parentId }) => parentId === null)
      .map(({ id }) => id)
      .join(' '),
  ).toBe('vehicles property electronics home fashion leisure animals jobs services other');
  const cars = data.find(({ id }) => id === 'cars');
  expect(cars.names).toEqual({ en: 'Cars', fr: 'Voitures', ar: 'سيارات' });
  expect(cars.attributes.find(({ id }) => id === 'mileage')).toMatchObject({
    kind: 'number',
    unit: { fr: 'km' },
  });
});

test('places are found by the start of a name in any language', async () => {
  for (const q of ['Tangi', 'طنج']) {
    const { data } = await server.guest.get(`/places?q=${q}`);
    expect(data[0]).toMatchObject({ id: 'tanger', names: { fr: 'Tanger' } });
  }
  expect((await server.guest.get('/places')).data.length).toBeGreaterThan(150);
});
