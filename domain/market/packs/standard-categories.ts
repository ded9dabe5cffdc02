import { namesOf } from '../../text/names.ts';
import type { Attribute, Category } from '../market.ts';
import {
  age,
  bathrooms,
  brand,
  breed,
  condition,
  contract,
  deal,
  doors,
  engineSize,
  firstOwner,
  fiscalPower,
  floor,
  fuel,
  furnished,
  gearbox,
  make,
  mileage,
  model,
  rentPeriod,
  rooms,
  size,
  storage,
  surface,
  year,
} from './standard-attributes.ts';

type Row = [id: string, icon: string, names: string, attributes: Attribute[]];

function categoryOf([id, icon, names, attributes]: Row, parentId: string | null): Category {
  const unused = { searchWords: [], retired: false, formerIds: [] };
  return { id, parentId, names: namesOf(names), icon, attributes, ...unused };
}

function branch(id: string, icon: string, names: string, rows: Row[]): Category[] {
  return [categoryOf([id, icon, names, []], null), ...rows.map((row) => categoryOf(row, id))];
}

const CAR = [
  make,
  model,
  year,
  mileage,
  fuel,
  gearbox,
  fiscalPower,
  doors,
  firstOwner,
  condition,
  deal,
];
const FLAT = [deal, rentPeriod, surface, rooms, bathrooms, floor, furnished];
const HOUSE = [deal, rentPeriod, surface, rooms, bathrooms, furnished];
const GOODS = [brand, condition];
const DEVICE = [brand, model, storage, condition];
const WEAR = [brand, size, condition];

/** The categories that a new site starts with, in any country. */
export const STANDARD_CATEGORIES: Category[] = [
  branch('vehicles', 'car', 'Vehicles|Véhicules|مركبات', [
    ['cars', 'car', 'Cars|Voitures|سيارات', CAR],
    [
      'motorcycles',
      'motorbike',
      'Motorcycles|Motos|دراجات نارية',
      [brand, model, year, mileage, engineSize, condition],
    ],
    ['bicycles', 'bike', 'Bicycles|Vélos|دراجات هوائية', GOODS],
    [
      'trucks',
      'truck',
      'Vans and trucks|Utilitaires et camions|شاحنات وسيارات نفعية',
      [brand, model, year, mileage, fuel, condition, deal],
    ],
    [
      'machinery',
      'tractor',
      'Farm and site machinery|Engins agricoles et BTP|آليات فلاحية وآليات البناء',
      [brand, year, condition, deal],
    ],
    ['boats', 'sailboat', 'Boats|Bateaux|قوارب', [brand, year, condition]],
    [
      'vehicle-parts',
      'cog',
      'Parts and accessories|Pièces et accessoires|قطع الغيار واللوازم',
      GOODS,
    ],
  ]),
  branch('property', 'building-2', 'Property|Immobilier|عقارات', [
    ['apartments', 'building-2', 'Apartments|Appartements|شقق', FLAT],
    ['houses', 'house', 'Houses and villas|Maisons et villas|منازل وفيلات', HOUSE],
    ['land', 'land-plot', 'Land and farms|Terrains et fermes|أراضٍ وضيعات', [deal, surface]],
    [
      'commercial',
      'store',
      'Shops and offices|Commerces et bureaux|محلات ومكاتب',
      [deal, surface, floor],
    ],
    [
      'flatshares',
      'bed-single',
      'Rooms and flatshares|Chambres et colocation|غرف وسكن مشترك',
      [surface, furnished],
    ],
    [
      'holiday-rentals',
      'tree-palm',
      'Holiday rentals|Locations de vacances|كراء للعطل',
      [rentPeriod, surface, rooms, bathrooms],
    ],
  ]),
  branch('electronics', 'smartphone', 'Electronics|Électronique|إلكترونيات', [
    ['phones', 'smartphone', 'Phones|Téléphones|هواتف', DEVICE],
    ['computers', 'laptop', 'Computers|Ordinateurs|حواسيب', DEVICE],
    ['tablets', 'tablet', 'Tablets|Tablettes|لوحات إلكترونية', DEVICE],
    ['tv', 'tv', 'TVs|Télévisions|أجهزة التلفاز', GOODS],
    ['audio', 'headphones', 'Audio|Son et audio|أجهزة الصوت', GOODS],
    ['cameras', 'camera', 'Cameras|Photo et vidéo|كاميرات', GOODS],
    ['gaming', 'gamepad-2', 'Consoles and video games|Consoles et jeux vidéo|ألعاب الفيديو', GOODS],
    [
      'electronic-accessories',
      'keyboard',
      'Accessories and printers|Accessoires et imprimantes|ملحقات وطابعات',
      GOODS,
    ],
  ]),
  branch('home', 'sofa', 'Home and garden|Maison et jardin|المنزل والحديقة', [
    ['furniture', 'sofa', 'Furniture|Meubles|أثاث', [condition]],
    ['appliances', 'refrigerator', 'Appliances|Électroménager|أجهزة منزلية', GOODS],
    ['decoration', 'lamp', 'Decoration|Décoration|ديكور', [condition]],
    ['rugs', 'layers', 'Rugs and linen|Tapis et linge|زرابي وأفرشة', [size, condition]],
    ['kitchenware', 'cooking-pot', 'Kitchenware|Cuisine et vaisselle|أواني المطبخ', [condition]],
    ['garden', 'sprout', 'Garden and plants|Jardin et plantes|حديقة ونباتات', [condition]],
    ['tools', 'drill', 'Tools and DIY|Outils et bricolage|أدوات ومعدات', GOODS],
  ]),
  branch('fashion', 'shirt', 'Fashion|Mode|أزياء', [
    ['clothing', 'shirt', 'Clothing|Vêtements|ملابس', WEAR],
    [
      'traditional-wear',
      'sparkles',
      'Traditional wear|Tenues traditionnelles|ملابس تقليدية',
      [size, condition, deal],
    ],
    ['shoes', 'footprints', 'Shoes|Chaussures|أحذية', WEAR],
    ['bags', 'handbag', 'Bags and accessories|Sacs et accessoires|حقائب وإكسسوارات', GOODS],
    ['watches', 'watch', 'Watches and jewellery|Montres et bijoux|ساعات ومجوهرات', GOODS],
    ['beauty', 'spray-can', 'Beauty and perfume|Beauté et parfums|تجميل وعطور', GOODS],
    ['baby', 'baby', 'Baby and kids|Bébé et enfant|مستلزمات الأطفال', GOODS],
  ]),
  branch('leisure', 'volleyball', 'Leisure|Loisirs|ترفيه وهوايات', [
    ['sports', 'dumbbell', 'Sports and fitness|Sport et fitness|رياضة ولياقة', GOODS],
    ['books', 'book-open', 'Books|Livres|كتب', [condition]],
    ['instruments', 'guitar', 'Musical instruments|Instruments de musique|آلات موسيقية', GOODS],
    ['toys', 'puzzle', 'Toys and games|Jouets et jeux|ألعاب', [condition]],
    ['collectibles', 'palette', 'Art and collectibles|Art et collections|فن وتحف', [condition]],
    ['camping', 'tent', 'Camping and fishing|Camping et pêche|تخييم وصيد', GOODS],
  ]),
  branch('animals', 'paw-print', 'Animals|Animaux|حيوانات', [
    ['cats', 'cat', 'Cats|Chats|قطط', [breed, age]],
    ['dogs', 'dog', 'Dogs|Chiens|كلاب', [breed, age]],
    ['birds', 'bird', 'Birds and fish|Oiseaux et poissons|طيور وأسماك', [breed]],
    ['livestock', 'fence', 'Farm animals|Animaux de ferme|مواشٍ ودواجن', [breed, age]],
    [
      'pet-supplies',
      'bone',
      'Pet supplies|Accessoires pour animaux|مستلزمات الحيوانات',
      [condition],
    ],
  ]),
  branch('jobs', 'briefcase-business', 'Jobs|Emploi|وظائف', [
    ['job-offers', 'briefcase-business', 'Job offers|Offres d’emploi|عروض العمل', [contract]],
    ['job-seekers', 'user-search', 'Job seekers|Demandes d’emploi|طلبات العمل', [contract]],
    ['internships', 'graduation-cap', 'Internships|Stages|تداريب', []],
  ]),
  branch('services', 'wrench', 'Services|خدمات', [
    ['repairs', 'wrench', 'Repairs and building work|Dépannage et travaux|إصلاح وأشغال', []],
    ['lessons', 'notebook-pen', 'Lessons and training|Cours et formations|دروس وتكوين', []],
    ['moving', 'truck', 'Moving and transport|Déménagement et transport|نقل وترحيل', []],
    [
      'home-help',
      'hand-heart',
      'Cleaning and home help|Ménage et aide à domicile|تنظيف ومساعدة منزلية',
      [],
    ],
    ['events', 'party-popper', 'Events and catering|Événements et traiteurs|حفلات وتموين', []],
    [
      'business-services',
      'pen-tool',
      'Digital and business|Informatique et entreprises|خدمات رقمية ومهنية',
      [],
    ],
  ]),
  branch('other', 'package', 'Other|Autres|أخرى', [
    ['equipment', 'factory', 'Professional equipment|Matériel professionnel|معدات مهنية', GOODS],
    ['local-produce', 'wheat', 'Local produce|Produits du terroir|منتجات محلية', []],
  ]),
].flat();
