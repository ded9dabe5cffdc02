import { namesOf } from '../../text/names.ts';
import type { Attribute } from '../market.ts';

/** What tells two cars or two flats apart at a glance. */
const ON_CARD = ['year', 'mileage', 'surface', 'rooms', 'deal'];

const named = (id: string, names: string) => ({
  id,
  names: namesOf(names),
  onCard: ON_CARD.includes(id),
});

/** An option is its names, then any other words for it after a semicolon. */
export function choice(id: string, names: string, rows: Record<string, string>): Attribute {
  const options = Object.entries(rows).map(([id, row]) => {
    const [names = '', aliases] = row.split(';');
    return { id, names: namesOf(names), ...(aliases && { aliases: aliases.split(',') }) };
  });
  return { ...named(id, names), kind: 'choice', options };
}

function whole(id: string, names: string, min: number, max: number, unit?: string): Attribute {
  const range = { min, max, decimals: 0 };
  return { ...named(id, names), kind: 'number', ...range, ...(unit && { unit: namesOf(unit) }) };
}

function text(id: string, names: string): Attribute {
  return { ...named(id, names), kind: 'text', maxLength: 60 };
}

function yesOrNo(id: string, names: string): Attribute {
  return { ...named(id, names), kind: 'boolean' };
}

const CAR_MAKES =
  'Abarth,Alfa Romeo,Audi,BAIC,Bentley,BMW,BYD,Changan,Chery,Chevrolet,Chrysler,Citroën,Cupra,Dacia,Daihatsu,DFSK,Dodge,DS,Ferrari,Fiat,Ford,Geely,Haval,Honda,Hyundai,Isuzu,Iveco,Jaguar,Jeep,Kia,Lancia,Land Rover,Lexus,Mahindra,Maserati,Mazda,Mercedes-Benz,MG,Mini,Mitsubishi,Nissan,Opel,Peugeot,Porsche,Renault,Seat,Skoda,Smart,SsangYong,Subaru,Suzuki,Tesla,Toyota,Volkswagen,Volvo';

export const make = choice('make', 'Make|Marque|الماركة', {
  ...Object.fromEntries(
    CAR_MAKES.split(',').map((name) => [
      name.toLowerCase().replace(' ', '-').replace('ë', 'e'),
      name,
    ]),
  ),
  'mercedes-benz': 'Mercedes-Benz;mercedes',
  volkswagen: 'Volkswagen;vw',
  other: 'Other|Autre|أخرى',
});
export const brand = text('brand', 'Brand|Marque|الماركة');
export const model = text('model', 'Model|Modèle|الموديل');
export const year = whole('year', 'Year|Année|السنة', 1900, 2040);
export const mileage = whole(
  'mileage',
  'Mileage|Kilométrage|المسافة المقطوعة',
  0,
  1_000_000,
  'km|كم',
);
export const fuel = choice('fuel', 'Fuel|Carburant|الوقود', {
  diesel: 'Diesel|ديزل;gasoil,مازوط',
  petrol: 'Petrol|Essence|بنزين;gasoline',
  hybrid: 'Hybrid|Hybride|هجين',
  electric: 'Electric|Électrique|كهربائي',
  lpg: 'LPG|GPL|غاز',
});
export const gearbox = choice('gearbox', 'Gearbox|Boîte de vitesses|علبة السرعة', {
  manual: 'Manual|Manuelle|يدوية;manuel',
  automatic: 'Automatic|Automatique|أوتوماتيكية;auto',
});
export const fiscalPower = whole(
  'fiscalPower',
  'Fiscal power|Puissance fiscale|القوة الجبائية',
  1,
  99,
  'CV|حصان',
);
export const doors = whole('doors', 'Doors|Portes|الأبواب', 2, 7);
export const firstOwner = yesOrNo('firstOwner', 'First owner|Première main|المالك الأول');
export const engineSize = whole(
  'engineSize',
  'Engine size|Cylindrée|سعة المحرك',
  25,
  3000,
  'cc|cm³|سم³',
);

export const deal = choice('deal', 'Sale or rent|Vente ou location|بيع أو كراء', {
  sale: 'For sale|À vendre|للبيع;vente,بيع',
  rent: 'For rent|À louer|للكراء;location,كراء,للإيجار',
});
export const rentPeriod = choice('rentPeriod', 'Rent period|Période du loyer|مدة الكراء', {
  month: 'By the month|Au mois|بالشهر;monthly,mensuel',
  night: 'By the night|À la nuit|بالليلة;nightly,daily,nuitée,par jour,باليوم',
  week: 'By the week|À la semaine|بالأسبوع;weekly',
  year: 'By the year|Par an|بالسنة;yearly,annuel',
});
export const surface = whole('surface', 'Area|Surface|المساحة', 1, 10_000_000, 'm²|م²');
export const rooms = whole('rooms', 'Rooms|Chambres|الغرف', 0, 50);
export const bathrooms = whole('bathrooms', 'Bathrooms|Salles de bain|الحمامات', 0, 30);
export const floor = whole('floor', 'Floor|Étage|الطابق', 0, 60);
export const furnished = yesOrNo('furnished', 'Furnished|Meublé|مفروش');

export const condition = choice('condition', 'Condition|État|الحالة', {
  new: 'New|Neuf|جديد;neuve,جديدة',
  'like-new': 'Like new|Comme neuf|شبه جديد;excellent,ممتاز',
  'very-good': 'Very good|Très bon|جيد جدًا',
  good: 'Good|Bon|جيد;used,occasion,مستعمل',
  fair: 'Fair|Correct|مقبول',
  parts: 'For parts|Pour pièces|لقطع الغيار',
});
export const storage = whole('storage', 'Storage|Stockage|سعة التخزين', 1, 64_000, 'GB|Go|جيغا');
export const size = text('size', 'Size|Taille|المقاس');
export const breed = text('breed', 'Breed|Race|السلالة');
export const age = whole('age', 'Age in months|Âge en mois|العمر بالأشهر', 0, 600);
export const contract = choice('contract', 'Contract|Contrat|نوع العقد', {
  permanent: 'Permanent|CDI|عقد دائم',
  temporary: 'Fixed term|CDD|عقد محدد المدة',
  'part-time': 'Part time|Temps partiel|دوام جزئي',
  freelance: 'Freelance|عمل حر',
  internship: 'Internship|Stage|تدريب',
});
