/** Model-written. By category, rows of: English | French | Arabic | Darija | دارجة | parents. */
export const THINGS: [category: string, rows: string][] = [
  ['cars', 'car | voiture, auto | سيارة | tomobil | طوموبيل'],
  ['apartments', 'apartment, flat | appartement, appart | شقة, شقق | bartma | برطمة'],
  ['phones', 'phone | téléphone, smartphone | هاتف, هواتف | tilifon | تيليفون'],
];
