import { namesOf } from '../../../text/names.ts';
import { marketOfPack } from '../pack.ts';
import { placesOf } from '../place-rows.ts';
import { choice, doors } from '../standard-attributes.ts';
import { STANDARD_CATEGORIES } from '../standard-categories.ts';
import { DIRHAM } from './currency.ts';
import { DISTRICT_LINES } from './districts.ts';
import { PLACE_ROWS } from './places.ts';

const origin = choice('origin', 'Origin|Origine|المصدر', {
  morocco: 'Bought new in Morocco|WW au Maroc|اشتريت جديدة بالمغرب;WW',
  imported: 'Imported new|Importée neuve|مستوردة جديدة',
  cleared: 'Customs cleared|Dédouanée|مجمركة;Dédouanée',
  uncleared: 'Not cleared yet|Pas encore dédouanée|غير مجمركة بعد',
});

export const MOROCCO = marketOfPack({
  country: {
    code: 'MA',
    names: namesOf('Morocco|Maroc|المغرب'),
    within: namesOf('in Morocco|au Maroc|في المغرب'),
    everywhere: namesOf('All of Morocco|Tout le Maroc|كل المغرب'),
  },
  currency: DIRHAM,
  categories: STANDARD_CATEGORIES.map((category) => ({
    ...category,
    attributes: category.attributes.flatMap((each) => (each === doors ? [doors, origin] : each)),
  })),
  places: placesOf(PLACE_ROWS, DISTRICT_LINES),
});
