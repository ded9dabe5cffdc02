import { expect, test } from 'vitest';
import { MOROCCO } from '#domain/market/packs/morocco/morocco.ts';
import { adsOf, titles } from '#tests/support/local-ads.ts';
import { suggestCategory } from './suggest-category.ts';

/** As an import files them. The first title is the oldest, so it comes first only on merit. */
const imported = (...texts) =>
  adsOf(...texts.map((title) => ({ title, category: suggestCategory(MOROCCO, title) ?? 'other' })));

test.each([
  ['mouton', 'Agneau de six mois', 'Portable Dell 8 Go RAM|Ram 4 Go pour tour'],
  ['clim', 'مكيف صغير', 'AC adapter 19 V|Routeur AC1900 double bande'],
  ['parfum', 'عطر الورد', 'Paraván trois volets'],
  ['chien', 'Chiot de deux mois', 'Crema Cien 200|Tableau Poppies|Volant Logitech Driving Force'],
  [
    'قطة',
    'Chaton tigré',
    'Routeur 4G Cat6|CAT 320 à chenilles|Mèches à béton|Tableau chat endormi',
  ],
  ['télé', 'Téléviseur 32 pouces', 'Télé-vendeurs débutants|Télé conseillers bilingues'],
  ['livre', 'Roman policier', 'HP Pro Book 450|Live box fibre'],
  ['tracteur', 'جرار قديم', 'Traceur pour scooter'],
  ['chapeau', 'Casquette en laine', 'Chateau gonflable'],
  ['مروحة', 'Ventilateur sur pied', 'Maillot pour fan du club'],
])('"%s" finds "%s" and none of its look-alikes', (query, right, others) => {
  expect(titles(imported(right, ...others.split('|')), query)).toEqual([right]);
});

test('a word of far-fetched meaning has it where the category agrees', () => {
  const ads = adsOf({ title: 'Ram, two years old', category: 'livestock' }, 'Ram DDR4');
  expect(titles(ads, 'خروف')).toEqual(['Ram, two years old']);
  expect(titles(imported('Télé Oppo bon état', 'Télé LG'), 'هاتف')).toEqual(['Télé Oppo bon état']);
});

test.each([
  [
    'voiture',
    'Skoda Fabia',
    'Location voiture au mois|Bâche pour voiture|Bidule de voiture|Bluetooth voiture',
  ],
  ['سيارة', 'Skoda Fabia', 'معطر السيارة|ممتص للسيارة'],
  ['هاتف', 'Nokia à clapet', 'حامل الهاتف|إكسسوارات هاتف'],
  ['حاسوب', 'Thinkpad reconditionné', 'حقيبة حاسوب'],
  ['laptop', 'PC portable Asus', 'Laptop bag|Laptop charger'],
  ['clim', 'Climatiseur mural', 'Studio avec clim|Fiat Tipo clim'],
  ['chien', 'جرو صغير', 'Brosse pour chien|Tableau chien fidèle'],
  ['s21', 'S21 gris', 'Coque S21'],
])('"%s" ranks "%s" above what only goes with it, in order', (query, right, others) => {
  const found = titles(imported(right, ...others.split('|')), query);
  expect(found[0]).toBe(right);
  expect(found.length).toBeGreaterThan(1);
});

test('what a picture shows is translated when a picture is asked for', () => {
  expect(titles(imported('Tableau cheval blanc', 'Tableau marine'), 'لوحة حصان')).toEqual([
    'Tableau cheval blanc',
  ]);
});

test.each([
  ['tv 43 pouces', 'TV TCL 43" neuve|Télévision 43 pouces', 'TV 32 pouces, 43 chaînes'],
  ['s22 plus', 'Galaxy S22+|S22plus noir', 'Galaxy S22'],
  ['s22+', 'Galaxy S22+|S22 Plus', 'Galaxy S22'],
  ['wifi', 'Caméra Wi-Fi|Routeur wi fi', 'Caméra'],
  ['wi-fi', 'Caméra wifi', 'Caméra'],
  ['antifuite', 'Gourde anti-fuite', 'Gourde'],
  ['miroir', 'Grand miroirà Rabat|Miroirdoré', 'Grand tiroir'],
  ['imprimante', 'امبريمونت للبيع', 'Imprimé fleuri'],
])('"%s" is found however it is written', (query, right, other) => {
  expect(titles(imported(...right.split('|'), other), query).sort()).toEqual(
    right.split('|').sort(),
  );
});

test('a query for one thing that serves another finds it by the brand or the category', () => {
  const ads = imported(
    'Chargeur Nokia',
    'Chargeur Thinkpad',
    'Autoradio Pioneer',
    'Manette PS5',
    'PS5 avec manette',
  );
  expect(titles(ads, 'شاحن هاتف')).toEqual(['Chargeur Nokia']);
  expect(titles(ads, 'autoradio voiture')).toEqual(['Autoradio Pioneer']);
  expect(titles(ads, 'ps5 controller')).toEqual(['Manette PS5', 'PS5 avec manette']);
  expect(titles(ads, 'هاتف')).toEqual([]);
});
