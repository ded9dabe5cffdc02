import { fold } from '../text/fold.ts';

/** Arabic joins 'and', prepositions and the article to a word. Darija in Latin letters does too. */
const PREFIXES = '(?:[وف]?[بلف]?(?:ال)?|l)';

/** A pattern for any of these comma-separated phrases, as whole words. A `*` stands for any letters. */
function anyOf(...lists: string[]): string {
  const phrases = lists.flatMap((list) => list.split(',').map((phrase) => fold(phrase.trim())));
  const choices = phrases.join('|').replaceAll('*', '[^ ]*');
  return `(?:^| )${PREFIXES}(?:${choices})(?![^ ])`;
}

// Each list is French, English, Arabic with Darija, and Darija in Latin letters.

export const SEND = anyOf(
  'r?envo[iy]*, transm[e]*, verse[rz]?, vire[rz]?, transfere*',
  'send, forward, transfer, wire',
  '[تا]رسل*, ارسال, ت?حول, تحويل, [تا]?بعث*, ت?[صس]ا?يفط*, ت?[صس]يفت*, دوز, حط',
  't?sa?[iy]+fe?t*, dwe?z, 7e?t',
);
export const TELL = anyOf(
  'donne*, dites, dis, communique*, lisez, faut, besoin, quel est',
  'give, tell, read, share, need, what is',
  '[اتن]?عطي?*, اخبرني, احتاج, زودني, [قك]ول*, قرا, صور',
  't?3a?ti*, [g9]o?u?l*, 9ra*, sa?we?r',
);
/** Only the forms that ask the reader to pay. */
export const PAY = anyOf(
  'paye[rz], regle[rz], paiement',
  'pay, payment',
  '[ات]?دفع, [ت]?سدد, ت?خلص*, خلاص',
  't?kh[ae]?l+[ae]?s+*',
);
export const MONEY = anyOf(
  'argent, montant, somme, moitie, frais, \\d+ ?(?:dhs?|dirhams?|mad|dt|dinars?|f?cfa|francs?|euros?)',
  'money, amount, half, fees?',
  'مبلغ, مال, ثمن, نصف, رسوم, مصاريف, فلوس, حق, درهم, دينار',
  'flo?u?s*, taman, 7a9',
);
export const BEFOREHAND = anyOf(
  'd abord, d avance, a l avance, en avance, avant l (?:envoi|expedition), avant la (?:livraison|visite)',
  'first, upfront, up front, in advance, before (?:i|shipping|delivery)',
  'اولا, مسبقا?, مقدما, الاول, اللول, قبل, دابا والباقي',
  '[9q]be?l, l+o?u?we?l',
);
export const DEPOSIT = anyOf(
  'acompte, arrhes, une (?:petite )?avance, frais de (?:dossier|reservation|douane)',
  'deposit, down payment, advance payment, (?:insurance|customs|booking|reservation) fees?',
  'عربونا?, تسبيق, دفعة (?:مقدمة|اولى)',
  '3a?rbo?u?n, ta?sbi[9qk]',
);
export const BANK_TRANSFER = anyOf(
  'fai(?:tes|s|re) (?:moi )?(?:un|le) (?:virement|versement|mandat)',
  '(?:make|do) (?:a|the) (?:bank )?transfer',
  'دير (?:ليا )?(?:فيرمون|تحويل)',
  'dir (?:li+y?a )?(?:virement|versement)',
);
export const ACCOUNT = anyOf('rib, iban, compte', 'account', 'حسابي?, كونط', 'kont');
export const NEGATION = anyOf(
  'pas, sans, aucun*, jamais',
  'no, not, never, without, don t, won t',
  'لا, لن, بدون, دون, بلا, ما ?[^ ]+ش',
  'bla, ma ?[^ ]+ch',
);
/** Paying after seeing the item is the safe way round. */
export const INSPECTION = anyOf(
  'voir, teste[rz], essayer, sur place',
  'see, check, test, try, meet',
  'معاينة, اراه*, [نت]?شوف*, [نت]?جرب*',
  '[nt]?cho?u?f*, [nt]?je?re?b*',
);

export const CODE = anyOf('codes?', 'pin', 'رمز, كود', 'ko?u?d');
export const NUMBER = anyOf(
  'numero, reference, recu',
  'number, receipt, mtcn',
  'رقم, ارقام, نمرة, روسي',
  'ne?mra',
);
export const TRANSFER_SERVICE = anyOf(
  'wafa ?cash, cash ?plus, barid ?cash, western union, moneygram, mandat, transfert',
  'mtcn, money transfer',
  'وفا ?كاش, كاش ?بلو?س, وي?سترن*, حوالة',
);
export const VOUCHER = anyOf(
  'recharges?, transcash, neosurf, pcs, cartes? cadeaux?',
  'gift ?cards?, top up, vouchers?',
  'تعبئة, روشارج',
  'ta3bi[ae]*',
);
export const JUST_RECEIVED = anyOf(
  'sms, recev*, recu, verification, confirmation, \\d chiffres',
  'receive*, texted, sent you, \\d digits?',
  'تحقق, تاكيد, تفعيل, س?[يت]?و?صلو?[كت]*, ميساج, رسالة, جاك',
  '[iy]?w[ae]?sl[ae]?k, jak, m[ei]s+a[gj]e?',
);
export const CARD_SECRET = anyOf(
  'cvv, cvc, cryptogramme, numero de (?:votre|ta) carte(?! grise), carte bancaire, mot de passe',
  'otp, card (?:number|details), password',
  'بطاق[^ ]+ البنكية, رقم بطاقتك, لاكارط (?:ديال البنكة|بانكير), كلمة (?:السر|المرور)',
);
