import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mappingSchema } from '#domain/csv/csv-import.ts';
import { LOCALES } from '#domain/locales.ts';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { text } from '#domain/validation/fields.ts';
import { mappingWarnings, matchColumns } from '#server/modules/shops/stock/reading/columns.ts';
import { wordSkip, wordWarning } from '#server/modules/shops/stock/reading/notes.ts';
import { adReader } from '#server/modules/shops/stock/reading/read-ad.ts';
import { openStockFile } from '#server/modules/shops/stock/reading/stock-file.ts';
import { hostileText } from '#tests/support/hostile-values.ts';
import { scratchFiles, workbookFile } from '#tests/support/stock-files.ts';
import { serverForTests } from '#tests/support/test-server.ts';

const server = serverForTests();
const save = scratchFiles();

/** In a text, ' / ' parts the lines. */
async function read(content, { categories = {}, ...choices } = {}) {
  const bytes = typeof content === 'string' ? content.replaceAll(' / ', '\n') : content;
  const file = await openStockFile(MOROCCO, save(bytes), choices);
  const reader = adReader(server.context(), MOROCCO, { ...file, categories });
  const readings = [];
  for await (const { cells } of file.rows()) readings.push(await reader.read(cells));
  for (const { skip, warnings = [] } of readings) {
    for (const locale of LOCALES) {
      const words = skip ? [wordSkip(skip, locale)] : warnings.map((it) => wordWarning(it, locale));
      expect(words.join()).not.toMatch(/csv\.|\{\w+[,}]/);
    }
  }
  return readings;
}
const adsIn = async (content, options) => (await read(content, options)).map(({ ad }) => ad);
const outcomes = async (content) => (await read(content)).map(({ skip }) => skip?.code ?? 'ad');
const codesOf = (notes) => notes.map(({ code }) => code);

describe('columns', () => {
  test.each([
    ['Nom;Titre de l’annonce;Prix au m²;Prix de vente (DH)', [null, 'title', null, 'price']],
    ['Type de carburant;Type;mileage_rating', ['fuel', 'category', null]],
    ['car_city;car_information;car_name;car_price', ['city', null, 'title', 'price']],
    ['moto_name;moto_price', ['title', 'price']],
    ['Marque_voiture;TypeBoite;Puissance;Version', ['make', 'gearbox', 'fiscalPower', null]],
    ['Réf.;Statut;Devise;Photo 1;Photo 2', ['reference', 'status', 'currency', 'photos', null]],
    ['Body (HTML);Variant SKU;Image Src', ['description', 'reference', 'photos']],
    ['Ligne;Motif;Row;Reason;الصف;السبب', [null, null, null, null, null, null]],
  ])('%s', (headers, mapping) => {
    expect(matchColumns(MOROCCO, headers.split(';'))).toEqual(mapping);
  });

  test.each([
    ['Titre;Couleur', 'no_price_column'],
    ['Titre;Prix d’achat', 'no_price_column'],
    ['Titre;Prix HT', 'price_before_tax'],
    ['Titre;Qté;Montant', 'price_may_be_total'],
    ['Titre;Prix (€)', 'price_column_foreign'],
    ['Titre;Prix TTC', undefined],
  ])('%s warns of %s', (line, code) => {
    const headers = line.split(';');
    const warnings = mappingWarnings(MOROCCO, headers, matchColumns(MOROCCO, headers));
    expect(codesOf(warnings)).toEqual(code ? [code] : []);
  });
});

test.each([
  ['Quantité;P.U. TTC;Montant', '10;120;1200', 120],
  ['Montant;PU HT', '1200;100', 100],
  ['Prix;Prix de vente', '2100;3000', 3000],
  ['Prix d’achat;Prix', '2100;3000', 3000],
  ['Prix de vente HT;Prix TTC', '100;120', 120],
  ['Prix HT', '100', 100],
  ['Prix public', '100', 100],
  ['Prix (KDH)', '78,5', 78_500],
  ['Prix (MDH)', '1,2', 1_200_000],
  ['Prix en milliers de dirhams', '78', 78_000],
  ['Prix en centimes', '4500', 45],
  ['Regular price;Sale price', '100;', 100],
  ['Regular price;Sale price', '100;80', 80],
  ['Variant Price;Variant Compare At Price', '100;150', 100],
  ['Prix (€);Prix (DH)', '10;108', 108],
  ['Prix;Devise', '100;MAD', 100],
  ['Prix', '7.800000E+04', 78_000],
  ['Prix', '27 000,DH', 27_000],
  ['Prix', 'Prix à consulter', null],
  ['Prix (€)', '100', 'price_foreign_currency'],
  ['Price USD', '100', 'price_foreign_currency'],
  ['Prix (TND)', '100', 'price_foreign_currency'],
  ['Prix;Devise', '100;EUR', 'price_foreign_currency'],
  ['Prix;Devise', '100;FCFA', 'price_foreign_currency'],
  ['Prix (millions)', '15', 'price_millions'],
  ['Prix', '#N/A', 'price_not_a_number'],
])('the price under %s of %s is %s', async (headers, cells, expected) => {
  const [{ ad, skip }] = await read(`Titre;${headers} / Table basse;${cells}`);
  expect(skip?.code ?? ad.price).toBe(expected);
});

describe('categories', () => {
  test.each([
    ['Dacia Logan', 'Divers', 'cars'],
    ['Chaise bois', 'Non classé', 'furniture'],
    ['Chaise bois', 'Maison', 'furniture'],
    ['Chaise bois', 'Bureau', 'furniture'],
    ['Villa avec piscine', 'Maison', 'houses'],
    ['Belle affaire', 'Bureau, à louer', 'commercial'],
    ['Pelle 3 tonnes', 'Engins BTP, à vendre', 'machinery'],
    ['Sacoche de selle', 'Pièces et accessoires pour véhicules', 'vehicle-parts'],
    ['Jantes neuves', 'Voitures d’occasion', 'cars'],
    ['Piscine et jardin', 'Appartement', 'apartments'],
    ['Belle affaire', 'Véhicules > Motos', 'motorcycles'],
    ['Réfrigérateur 300 L', 'Zone 7', 'appliances'],
    ['Dacia Logan', 'other', 'other'],
    ['Xqzw blorp', '', 'other'],
  ])('%s labelled %s is in %s', async (title, label, category) => {
    expect(await adsIn(`Titre;Catégorie / ${title};${label}`)).toMatchObject([{ category }]);
  });

  test('a guessed category keeps the details, and does not count as given', async () => {
    const [{ ad, given }] = await read(
      'Titre;Prix;Catégorie;Année / Dacia Logan;78000;Divers;2017',
    );
    expect(ad).toMatchObject({ category: 'cars', attributes: { year: 2017 } });
    expect(given.sort()).toEqual(['price', 'title', 'year']);
  });

  test('the shop’s own choice for a label decides', async () => {
    const categories = { R7: 'tools' };
    const [{ ad, given }] = await read('Titre;Rayon / Chaise bois;R7', { categories });
    expect([ad.category, given]).toEqual(['tools', ['category', 'title']]);
  });

  test('a word that only the site’s ads know is filed as they are', async () => {
    const seller = await server.person();
    for (const size of [1, 2, 3, 4])
      await seller.postAd({ title: `Zorbital ${size}`, category: 'toys' });
    expect(await adsIn('Titre / Zorbital bleu')).toMatchObject([{ category: 'toys' }]);
  });
});

describe('rows that are no ads', () => {
  test('sums and footers are reported, and goods named Total are not', async () => {
    const rows = {
      'Sous-total;300': 'total',
      'TOTAL TTC;360': 'total',
      'TVA 20%;60': 'total',
      'Total : 14 véhicules;': 'total',
      'المجموع;300': 'total',
      'Édité le 12/03/2026;': 'footer',
      'Page 1/3;': 'footer',
      'Total Quartz 5W40;300': 'ad',
      'Totalement neuf, vélo;300': 'ad',
      ';': 'empty',
      ';9': 'no_title',
      'TV;1': 'title_length',
      '#REF!;1': 'formula_error',
      'Lampe;12;50': 'extra_cells',
      'Titre;Prix': 'header',
    };
    const file = ['Titre;Prix', ...Object.keys(rows)].join('\n');
    expect(await outcomes(file)).toEqual(Object.values(rows));
  });

  test.each([
    'Titre;Prix / "Lampe;100 / Table;200 / Ecran 24";300 / Tapis;400',
    'Titre;Prix;Ville;Année / "Lampe;100 / Table;200 / Ecran 24";300 / Tapis;400',
    'Prix,Titre / 100,"Lampe / 200,Table / 300,Ecran 24" / 400,Tapis',
    'Titre;Prix;Description / Lampe;100;"belle / Table;200;bois / Ecran;300;de 24" / Tapis;400;',
    'Titre;Prix;Description / Lampe;100;"belle / Ecran 24";300;neuf / Tapis;400;',
  ])('rows that a stray quotation mark joins are reported: %s', async (file) => {
    expect(await outcomes(file)).toEqual(['open_quote', 'ad']);
  });

  test('a title that wraps in its cell is read as one line', async () => {
    const ads = await adsIn('Titre,Prix,Ville / "Terrasse, Agdal \nRabat",100');
    expect(ads).toMatchObject([{ title: 'Terrasse, Agdal Rabat', price: 100 }]);
  });

  test('a text of several lines with commas is no such row', async () => {
    const file =
      'Titre,Prix,Description / Lampe,100,"Belle\nrouge, grande, propre\nsalon, 2 chambres, cour"';
    expect(await outcomes(file)).toEqual(['ad']);
  });
});

test.each([
  'Titre;Km;Prix / Peugeot 208;90000;110000',
  'Kilométrage;Désignation;Prix de vente;Ville / 90000;Peugeot 208;110000;Fès',
])('rows under a second header are read by it: %s', async (second) => {
  const ads = await adsIn(`Titre;Prix;Km / Dacia Logan;78000;120000 / ${second}`);
  expect(ads).toMatchObject([
    { price: 78_000, attributes: { mileage: 120_000 } },
    undefined,
    { title: 'Peugeot 208', price: 110_000, attributes: { mileage: 90_000 } },
  ]);
});

test.each([
  ['Casablanca - Maarif', 'casablanca', /maarif/],
  ['Les princesses, Casablanca', 'casablanca', /princesses/],
  ['Belvédère', 'casablanca', /belvedere/],
  ['Nador,22:08', 'nador', /^null$/],
])('the place %s is read', async (typed, city, district) => {
  const [ad] = await adsIn(`Titre;Ville / Table basse;${typed}`);
  expect(ad).toMatchObject({ city, locality: null });
  expect(String(ad.district)).toMatch(district);
});

describe('details', () => {
  test.each([
    ['Km', '200 000 - 249 999', { mileage: 225_000, approximateMileage: 225_000 }, ['approximate']],
    ['Km', 'Plus de 500 000', { mileage: 500_000, approximateMileage: 500_000 }, ['approximate']],
    ['Km', '1,2E+05', { mileage: 120_000 }, []],
    ['Km', '85k', { mileage: 85_000 }, []],
    ['Km', '23000000.0', {}, ['dropped']],
    ['Km', 'N/A', {}, []],
    ['Mise en circulation', '12/03/2017', { year: 2017 }, []],
    ['Marque;Année;Portes', 'KIA;2016.0;5 portes', { make: 'kia', year: 2016, doors: 5 }, []],
    ['Chambres', '3', {}, ['not_in_category']],
  ])('a car’s %s of %s', async (headers, cells, attributes, warnings) => {
    const [reading] = await read(`Titre;Catégorie;${headers} / Belle affaire;cars;${cells}`);
    expect([reading.ad.attributes, codesOf(reading.warnings)]).toEqual([attributes, warnings]);
  });

  test('a flat’s details are read as listing sites write them', async () => {
    const ads = await adsIn(
      'title;type;Size;chambre;bain;étage / Vue mer;Appartements, Vente;"82\n\t\tm²";3 Pièces;2;2ème',
    );
    const attributes = { deal: 'sale', surface: 82, rooms: 3, bathrooms: 2, floor: 2 };
    expect(ads).toMatchObject([{ category: 'apartments', attributes }]);
  });

  test('the title fills what the row leaves empty, and does not count as given', async () => {
    const [{ ad, given }] = await read('Titre;Année / Dacia Logan diesel 2018;2017');
    expect(ad.attributes).toEqual({ make: 'dacia', model: 'Logan', fuel: 'diesel', year: 2017 });
    expect(given.sort()).toEqual(['title', 'year']);
  });

  test('a value that was dropped is not given, and an empty one is', async () => {
    const [{ given }] = await read('Titre;Km;Année / Dacia Logan;beaucoup;');
    expect(given.sort()).toEqual(['title', 'year']);
  });
});

test.each([
  ['N/A', ''],
  [
    '<p>Bois <b>massif</b> &amp; verre</p><p>Neuf<br>Livré</p>',
    'Bois massif & verre\n\nNeuf\nLivré',
  ],
  ['<ul><li>Un</li><li>Deux</li></ul><script>x()</script>', '• Un\n• Deux'],
  ['Poids < 5 kg, taille > 2 m', 'Poids < 5 kg, taille > 2 m'],
])('the description %s is stored as plain text', async (typed, description) => {
  expect(await adsIn(`Titre;Description / Table;"${typed}"`)).toMatchObject([{ description }]);
});

test('without a title, a row is named by its make, model and year', async () => {
  const ads = await adsIn('Marque;Modèle;Année / Renault;Clio;2017 / Fiat;Autres;2009');
  expect(ads).toMatchObject([
    { title: 'Renault Clio 2017', category: 'cars' },
    { title: 'Fiat 2009', category: 'cars' },
  ]);
});

test('a row gives its reference, status and photos', async () => {
  const addresses = ['https://a.example/w_8,h_6/1.jpg', 'https://a.example/2.jpg'];
  const readings = await read(
    `Réf;Titre;Statut;Photo 1;Photo 2 / A1;Table;Vendu;a.jpg,b c.jpg;d.jpg / A2;Tapis;?;${addresses};`,
  );
  expect(readings).toMatchObject([
    { reference: 'A1', status: 'sold', photos: ['a.jpg', 'b c.jpg', 'd.jpg'], warnings: [] },
    { reference: 'A2', status: undefined, photos: addresses, warnings: [{ code: 'status' }] },
  ]);
});

test('a text in the wrong encoding is warned of', async () => {
  const [{ warnings }] = await read('Titre / Canapé', { encoding: 'windows-1252' });
  expect(codesOf(warnings)).toEqual(['garbled']);
});

test.each(['xlsx', 'ods', 'biff8'])('a workbook (%s) gives the ads of its CSV', async (format) => {
  const rows = [
    ['Réf', 'Titre', 'Prix', 'Ville', 'Année'],
    [12, 'Dacia Logan', 78_000.5, 'فاس', 2017],
  ];
  const expected = await read(rows.map((row) => row.join(';')).join('\n'));
  expect(expected).toMatchObject([{ reference: '12', ad: { price: 78_000.5, city: 'fes' } }]);
  expect(await read(workbookFile({ Stock: rows }, format))).toEqual(expected);
});

test('any headers give a valid mapping, and any row an ad within the limits or a reason', async () => {
  const header = fc.constantFrom('Titre', 'prix', 'ville', 'الفئة', 'marque', 'modèle', 'photos');
  const cell = fc.constantFrom('Dacia Logan', '12 000 dh', 'Fès', 'vehicles', '<p>2015');
  const column = fc.tuple(fc.oneof(header, hostileText), fc.oneof(cell, hostileText));
  const holds = fc.asyncProperty(fc.array(column, { minLength: 1 }), async (pairs) => {
    const headers = pairs.map(([name]) => name);
    const mapping = matchColumns(MOROCCO, headers);
    expect(mappingSchema.safeParse(mapping).error).toBeUndefined();
    const reader = adReader(server.context(), MOROCCO, { headers, mapping });
    const reading = await reader.read(pairs.map(([, value]) => value));
    if ('skip' in reading) expect(reading.skip.code).toBeTruthy();
    else expect(text({ min: 3, max: 120 }).safeParse(reading.ad.title).error).toBeUndefined();
  });
  await fc.assert(holds, { seed: 1, numRuns: 300 });
});
