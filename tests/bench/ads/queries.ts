import { searchQueryOf } from '#domain/listings/search-query.ts';
import { rareWord } from './words.ts';

const queries = (texts: string[]) => texts.map((text) => searchQueryOf(new URLSearchParams(text)));
const words = (list: string) => list.split(',').map((q) => `q=${q}`);
const rareWords = (ranks: number[]) => ranks.map((rank, at) => `q=${rareWord(rank, at % 3 === 2)}`);

/** Sixty searches, a third of each kind. */
export const QUERIES = {
  common: queries([
    ...words('voiture,سيارة,tomobil,appartement,شقة,téléphone,هاتف,iphone,samsung,dacia'),
    ...words('renault,table,canapé,neuf,جديد,ordinateur,moto,studio,dacia logan,voiture neuve'),
  ]),
  rare: queries([
    ...rareWords([40, 150, 400, 900, 2500, 6000, 15_000, 40_000, 90_000, 180_000]),
    ...words('violon,tabouret,perroquet,كمان,saxophone,lits superposés,kangoo rouge'),
    ...words('samsng galaxy,refrig,montre rolex noire'),
  ]),
  filtered: queries([
    'q=voiture&city=casablanca',
    'q=voiture&category=cars&attr.fuel=diesel&attr.year=2015..2020',
    'q=dacia&category=cars&city=rabat&maxPrice=120000',
    'q=سيارة&category=cars&attr.gearbox=automatic&minPrice=50000&maxPrice=150000',
    'q=renault&category=cars&sort=price_asc',
    'q=appartement&city=marrakech&attr.deal=rent',
    'q=شقة&category=apartments&city=tanger&withPhoto=true',
    'q=studio&maxPrice=5000&sort=newest',
    'q=iphone&category=phones&minPrice=2000&maxPrice=6000',
    'q=samsung&city=fes&sort=price_asc',
    'q=téléphone&withPhoto=true&sort=price_desc',
    'q=table&category=furniture&city=agadir',
    'q=canapé&city=casablanca&maxPrice=3000&withPhoto=true',
    'q=neuf&category=electronics&city=rabat',
    'q=vélo&city=oujda',
    'category=cars',
    'category=cars&city=casablanca&attr.fuel=diesel&sort=price_asc',
    'category=property&city=rabat&minPrice=500000',
    'category=phones&attr.condition=new&maxPrice=3000',
    'city=marrakech',
  ]),
};

/** Other searches, run first and not timed, which compile the code and read the store into memory. */
export const WARM_UP = queries([
  ...words('peugeot,maison,chaise,ثلاجة,garage,rouge,guitare,xiaomi noir'),
  ...rareWords([70, 700, 7000]),
  ...['', 'category=home&city=fes', 'category=vehicles&maxPrice=90000&sort=price_desc'],
]);
