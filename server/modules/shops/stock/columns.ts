import { AD_FIELDS, type ColumnMapping } from '#domain/csv/csv-fields.ts';
import { allAttributes } from '#domain/market/categories.ts';
import { type Market, perMarket } from '#domain/market/market.ts';
import { currencyWords } from '#domain/prices/currency-words.ts';
import { foldedWords } from '#domain/text/fold.ts';
import { openCsv } from '#server/platform/csv/csv-file.ts';
import { Refusal } from '#server/platform/refusal.ts';

/** Headers for each field, the surest first. An attribute is also known by its id and its names. */
const HEADERS: Record<string, string> = {
  title:
    'title,titre,intitule,اسم المنتج,عنوان الاعلان,عنوان,designation,libelle,product name,nom du produit,name,nom,اسم,product,produit,article,item,annonce,منتج,اعلان',
  price: 'price,prix,ثمن,سعر,tarif,montant,amount,loyer,taman',
  category:
    'category,categorie,فئة,صنف,تصنيف,قسم,rubrique,type de bien,type de vehicule,property type,type,نوع',
  city: 'city,ville,مدينة,town,localite,location,localisation,lieu,place,مكان,موقع',
  district: 'district,quartier,secteur,neighbourhood,neighborhood,حي',
  description: 'description,descriptif,وصف,details,تفاصيل,desc,texte,body',
  id: 'id',
  make: 'brand,علامة',
  year: 'annee modele,model year,mise en circulation,سنة الصنع',
  mileage: 'km,kms,كيلومتراج,كيلومترات',
  fuel: 'type de carburant,fuel type,energie,نوع الوقود',
  gearbox: 'transmission,boite,boite a vitesses,ناقل الحركة',
  surface: 'superficie',
  rooms: 'bedrooms,pieces,chambre',
  bathrooms: 'salle de bain,sdb,bain',
  deal: 'transaction,type de transaction,type d annonce,نوع العرض',
  size: 'pointure',
};

/** Words that change nothing in a header, as in 'Nombre de portes' or 'Titre de l’annonce'. */
const FILLERS = new Set([
  'nb',
  'nombre',
  'number',
  'of',
  'de',
  'du',
  'la',
  'l',
  'd',
  'ad',
  'listing',
  'عدد',
]);
/** Words that may follow a known header, as in 'Prix de vente (EUR)' or 'Ville du vendeur'. */
const QUALIFIERS = new Set(
  'en in ttc vente unitaire annonce produit product article vendeur seller habitable totale m2 km cv go gb name بيع بايع منتج اعلان'.split(
    ' ',
  ),
);

function wordsOf(header: string): string[] {
  return foldedWords(header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .map((word) => word.replace(/^ال/, ''))
    .filter((word) => !FILLERS.has(word));
}

const knownHeaders = perMarket((market) =>
  [
    // An attribute that an operator named 'Prix' must not take the column of the prices.
    ...AD_FIELDS.map((field) => [field, HEADERS[field]?.split(',').slice(0, 2) ?? []] as const),
    ...allAttributes(market).map(({ id, names }) => [id, [id, ...Object.values(names)]] as const),
    ...Object.entries(HEADERS).map(([field, headers]) => [field, headers.split(',')] as const),
  ]
    .flatMap(([field, headers]) => headers.map((header) => ({ field, words: wordsOf(header) })))
    .filter(({ words }) => words.length > 0),
);

const qualifiersOf = perMarket(({ currency }) => {
  const words = currencyWords(currency).flatMap(wordsOf);
  return new Set([...QUALIFIERS, ...words, ...words.map((word) => `بال${word}`)]);
});

/** Each field goes to the one column whose header says it best: 'Titre' before 'Nom'. */
export function matchColumns(market: Market, headers: string[]): ColumnMapping {
  const mapping: ColumnMapping = headers.map(() => null);
  const columns = headers.map(wordsOf);
  for (const { field, words } of knownHeaders(market)) {
    if (mapping.includes(field)) continue;
    const index = columns.findIndex(
      (column, at) =>
        mapping[at] === null &&
        words.every((word, position) => column[position] === word) &&
        column.slice(words.length).every((word) => qualifiersOf(market).has(word)),
    );
    if (index >= 0) mapping[index] = field;
  }
  return mapping;
}

export function openStockFile(market: Market, path: string, maxRows?: number) {
  return openCsv(path, {
    fieldsOf: (headers) => matchColumns(market, headers),
    mainField: 'title',
    maxRows,
  });
}

export function requireTitle(headers: string[], mapping: ColumnMapping): void {
  if (mapping.includes('title')) return;
  throw new Refusal(400, 'csv_no_title', { values: { columns: headers.join(', ').slice(0, 300) } });
}
