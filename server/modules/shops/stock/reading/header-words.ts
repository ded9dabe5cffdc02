import { foldedWords } from '#domain/text/fold.ts';

/** Headers for each field, the surest first. An attribute is also known by its id and its names. */
export const HEADERS: Record<string, string> = {
  title:
    'title,titre,intitule,اسم الاعلان,اسم المنتج,عنوان الاعلان,عنوان,designation,libelle,product name,nom du produit,name,nom,اسم,product,produit,article,item,annonce,منتج,اعلان',
  price:
    'prix de vente,prix public,selling price,retail price,ثمن البيع,سعر البيع,pv,pvp,prix unitaire,unit price,pu,p u,price,prix,regular price,ثمن,سعر,tarif,loyer,taman,montant,amount',
  promoPrice: 'promo price,prix promo,tarif promo,prix solde,prix remise,sale price,special price',
  category:
    'category,categorie,categories,فئة,صنف,تصنيف,قسم,rubrique,famille,rayon,type de bien,type de vehicule,property type,type,نوع',
  city: 'city,ville,مدينة,town,localite,location,localisation,lieu,place,مكان,موقع',
  district: 'district,quartier,secteur,neighbourhood,neighborhood,حي',
  description: 'description,descriptif,وصف,details,تفاصيل,desc,texte,body,short description',
  reference:
    'reference,ref,sku,ugs,مرجع,code article,code produit,n stock,no stock,numero de stock,stock no,stock id,code,رمز',
  photos: 'photos,photo,images,image,pictures,picture,صور,صورة',
  status: 'status,statut,disponibilite,availability,وضعية',
  currency: 'currency,devise,monnaie,عملة',
  id: 'id',
  version: 'version',
  make: 'brand,علامة',
  year: 'annee modele,model year,mise en circulation,date de mise en circulation,mec,سنة الصنع',
  mileage: 'km,kms,كيلومتراج,كيلومترات',
  fuel: 'type de carburant,fuel type,energie,نوع الوقود',
  gearbox: 'transmission,boite,boite a vitesses,type de boite,ناقل الحركة',
  fiscalPower: 'cv,puissance',
  surface: 'superficie',
  rooms: 'bedrooms,chambre,pieces',
  bathrooms: 'salle de bain,sdb,bain,bains',
  deal: 'transaction,type de transaction,type d annonce,نوع العرض',
  size: 'pointure',
};

const setOf = (words: string) => new Set(words.split(' '));

/** Words that change nothing in a header, as in 'Nombre de portes' or 'Titre de l’annonce'. */
const FILLERS = setOf('nb nombre number of de du des la l d listing عدد');

/** Words that may stand before a known header, as in 'car_price' or 'Variant SKU'. */
export const PREFIXES = setOf('ad car vehicle product item variant property url lien liens');

/** Words that may follow a known header, as in 'Prix TTC' or 'Ville du vendeur'. */
export const QUALIFIERS = setOf(
  'ad en in ttc ht vente unitaire conseille mensuel annonce produit product article voiture vehicule vendeur seller interne habitable totale m2 km cv go gb name html url urls src بيع بايع منتج اعلان',
);

export function wordsOf(header: string): string[] {
  return foldedWords(
    header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/\b([A-Z])\.(?=[A-Z]\b)/g, '$1'),
  )
    .map((word) => word.replace(/^ال/, ''))
    .filter((word) => !FILLERS.has(word));
}
