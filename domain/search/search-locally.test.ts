import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { adsOf, titles } from '#tests/support/local-ads.ts';
import { searchLocally } from './search-locally.ts';

test('words as typed rank above synonyms, and titles above descriptions', () => {
  const ads = adsOf(
    'Congélateur coffre',
    'Freezer, 200 litres',
    { title: 'Déménagement urgent', description: 'Un congélateur et un lit.' },
    { title: 'Moving abroad', description: 'One freezer left.' },
  );
  expect(titles(ads, 'congelateur')).toEqual(ads.map((ad) => ad.title));
});

test('the thing itself ranks above its accessories, which are not that thing', () => {
  const ads = adsOf('iPhone 11 rouge', 'Coque iPhone 11', 'Jantes BMW 18 pouces', 'BMW 320 diesel');
  expect(titles(ads, 'iphone 11')).toEqual(['iPhone 11 rouge', 'Coque iPhone 11']);
  expect(titles(ads, 'سيارة')).toEqual(['BMW 320 diesel']);
});

test('a word with two meanings takes the one that the rest of the ad bears out', () => {
  const ads = adsOf(
    'Portable Nokia',
    'Climatiseur portable',
    'Four à pizza',
    'Tent for four people',
  );
  expect(titles(ads, 'هاتف')).toEqual(['Portable Nokia']);
  expect(titles(ads, 'oven')).toEqual(['Four à pizza']);
});

test('things in a list stay apart', () => {
  const ads = adsOf('Chaise et bureau', 'Chaise de bureau');
  expect(titles(ads, 'desk')).toEqual(['Chaise et bureau']);
});

test('only the last word is a prefix, and only while it is unfinished', () => {
  const ads = adsOf('Lit simple', 'Litière pour chat', 'Armoire blanche');
  expect(titles(ads, 'lit')).toEqual(['Lit simple']);
  expect(titles(ads, 'liti')).toEqual(['Litière pour chat']);
  expect(titles(ads, 'armoire blan')).toEqual(['Armoire blanche']);
  expect(titles(ads, 'arm blanche')).toEqual([]);
});

test.each(['appartement casa', 'شقة بالدار البيضاء', 'flat in casablanka', 'bartma f casa'])(
  'the city in "%s" is a place',
  (q) => {
    const ads = adsOf(
      { title: 'Appartement calme', category: 'apartments', city: 'casablanca' },
      { title: 'Appartement à 30 min de Casa', category: 'apartments', city: 'berrechid' },
    );
    expect(searchLocally(MOROCCO, ads, { q })).toMatchObject({
      place: 'casablanca',
      data: [{ id: '0' }],
    });
  },
);

test('every place is recognised by each of its names', () => {
  const missed = MOROCCO.places.flatMap(({ id, names }) =>
    Object.values(names).filter(
      (name) => searchLocally(MOROCCO, [], { q: `villa ${name}` }).place !== id,
    ),
  );
  expect(missed).toEqual([]);
});

test('ordinary words that are also towns stay ordinary', () => {
  const ads = adsOf('Sofa, hardly used', 'ثلاجة جديدة', { title: 'Sofa bed', city: 'sale' });
  expect(titles(ads, 'sofa for sale')).toHaveLength(2);
  expect(titles(ads, 'sofa sale')).toEqual(['Sofa bed']);
  expect(titles(ads, 'ثلاجة جديدة')).toEqual(['ثلاجة جديدة']);
});

test('"à vendre" and "للكراء" choose between sale and rent', () => {
  const ads = adsOf('Villa à louer', 'Villa avec jardin');
  expect(titles(ads, 'villa à vendre')).toEqual(['Villa avec jardin']);
  expect(titles(ads, 'فيلا للكراء')).toEqual(['Villa à louer']);
});

test('highlights are positions in the title, whatever language matched', () => {
  const title = '🔥 Machine à laver <b>Beko</b>';
  const ranges = searchLocally(MOROCCO, adsOf(title), { q: 'غسالة beko' }).highlights?.[0];
  expect(ranges?.map(([start, end]) => title.slice(start, end))).toEqual([
    'Machine à laver',
    'Beko',
  ]);
});

test('any title that holds a word is found by itself as a query', () => {
  const word = fc.oneof(
    fc.string({ unit: 'grapheme', maxLength: 6 }),
    fc.stringMatching(/^[a-z0-9]{1,8}$/),
    fc.constantFrom('clio', '4', 'de', 'table', 'للبيع', 'portable', '"', 'NOT', 'ثلاجة', 'a'),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 5 }), (words) => {
      const title = `lampe ${words.join(' ')}`;
      expect(titles(adsOf(title), title)).toEqual([title]);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test.for([
  ['3 chambres', 'Trois grandes chambres|Filled in'],
  ['غرفتين', '2 chambres, 3 balcons, 80 DH de syndic|شقة بغرفتين في الطابق الثالث'],
  ['80m2', 'Studio 80 m² au 2ème étage|Filled in'],
  ['3eme etage', 'شقة بغرفتين في الطابق الثالث|Filled in'],
  ['F4', 'Filled in'],
])('a number stays with what it counts, in words or attributes: %s', ([query, expected]) => {
  const ads = adsOf(
    '2 chambres, 3 balcons, 80 DH de syndic',
    'Trois grandes chambres',
    'Studio 80 m² au 2ème étage',
    'شقة بغرفتين في الطابق الثالث',
    { title: 'Filled in', category: 'apartments', attributes: { rooms: 3, surface: 80, floor: 3 } },
  );
  expect(titles(ads, query).sort()).toEqual(expected.split('|').sort());
});

test('a budget in the query is a top price, and other figures are not', () => {
  const ads = adsOf(
    { title: 'Appartement simple', price: 400_000 },
    { title: 'Appartement de luxe', price: 900_000 },
    { title: 'iPhone 14 Pro Max 256', price: 9000 },
  );
  for (const q of ['appartement moins de 500 000 dh', 'شقة 40 مليون', 'شقة أقل من ٥٠ مليون']) {
    expect(titles(ads, q), q).toEqual(['Appartement simple']);
  }
  expect(titles(ads, 'iphone pro max 256')).toEqual(['iPhone 14 Pro Max 256']);
});

test('a car is found by what its seller ticked, and 4x4 is a kind of car', () => {
  const attributes = { firstOwner: 'yes', origin: 'cleared', year: 2017, fiscalPower: 6 };
  const ads = adsOf({ title: 'Dacia Duster', category: 'cars', attributes }, 'Lot de 4 pneus X4');
  for (const q of ['1ère main', 'diwana', 'dacia modèle 2017', 'voiture 6 cv', '4x4']) {
    expect(titles(ads, q), q).toEqual(['Dacia Duster']);
  }
});

test.for([
  ['مواقد', 'Cuisinière 5 feux'],
  ['دكاكين', 'Magasin 20 m²'],
  ['أقمصة', 'Chemise en lin'],
  ['bou93a', 'Terrain titré'],
])('a plural or spelling that nobody listed works by rule: %s', ([query, title]) => {
  expect(titles(adsOf(title, 'Vélo'), query)).toEqual([title]);
});

test('a word that only resembles a thing, a model or a town is not taken for it', () => {
  const ads = adsOf(
    { title: 'Livraison express', category: 'moving' },
    { title: 'Chalet', city: 'ifrane' },
    'Trousse scolaire',
    'Salon marocain',
    'شقة حوالي 60 متر قرب المصالح',
  );
  for (const q of ['voiture', 'chèvre', 'مقهى', 'mouton', 'fer à repasser', 'أفران']) {
    expect(titles(ads, q), q).toEqual([]);
  }
  expect(titles(ads, 'شاليه إفران')).toEqual(['Chalet']);
});
