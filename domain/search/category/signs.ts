/** A category, and how strongly something in a title speaks for it. The thing sold weighs 8. */
export type Vote = [category: string, weight: number];

const qualities = (ids: string, ...vote: Vote) => ids.split(' ').map((id) => [id, vote] as const);

/** By the id of a quality in the lexicon. */
export const TELLING_QUALITIES = new Map([
  ...qualities('spy', 'cameras', 13),
  ...qualities('hair face skin teeth', 'beauty', 3),
  ...qualities('wifi bluetooth wireless touchscreen gaming', 'electronics', 2),
  ...qualities('furnished balcony terrace lift ground_floor sea_view', 'property', 2),
  ...qualities('diesel petrol customs_cleared', 'vehicles', 2),
  ...qualities('kitchen bathroom wood stainless_steel copper garden velvet', 'home', 1.5),
  ...qualities('men women leather cotton silk silver', 'fashion', 1.5),
  ...qualities('baby', 'baby', 2),
  ...qualities('sport', 'sports', 1.5),
  ...qualities('medical', 'equipment', 2),
  ...qualities('english french maths physics', 'lessons', 1),
  ...qualities('rent agricultural', 'property', 1),
]);

/** Over a folded title. Many sellers name a phone or a car by its reference alone. */
export const TELLING_FIGURES: [pattern: RegExp, ...vote: Vote][] = [
  // Sites add a vehicle's year to its title, and sellers copy the habit.
  [/(?:^|\s)-\s?(?:19[5-9]\d|20[0-3]\d)(?: ou plus ancien)?\s*$/, 'vehicles', 12],
  [/\d ?(?:cc|cv)\b/, 'vehicles', 2],
  [/\b\d{3}[/ ]\d\d[/ ]?r ?1\d\b|\b\d\d?w-?[2-6]0\b/, 'vehicle-parts', 3],
  [/\d ?(?:m ?2|ha)\b|\d ?(?:متر|م ?2)|\br ?\+ ?[1-9]\b/, 'property', 2.5],
  [/\b\d{2,4} ?m\b/, 'property', 1],
  [/(?:\b|core)i ?[3579]\b|\b\d{3,4} ?ti\b/, 'computers', 3],
  [/\bi ?(?:1[0-9]|[79]s|\d00+)\b/, 'audio', 1.5],
  [
    /(?:^|[^\d.])(?:8|16|32|64|128|256|512) ?(?:g[ob]?|giga|جيغا|جيكا)(?![a-z])|\d ?(?:g[ob]? ?)?ram/,
    'phones',
    2,
  ],
  [/\d ?(?:g[ob]|t[ob])\b/, 'electronics', 1.5],
  [
    /^(?:[ajspy]|mi ?|note? ?) ?\d\d?[se]?(?![\d.,])(?! ?(?:cm|mm|x))|\b(?:xs|xr) ?(?:max|\d)/,
    'phones',
    2,
  ],
  [/\b(?:oppo|vivo)[a-z]\d/, 'phones', 3],
  [/\d ?(?:pouces?|["”]|p\b)|\b(?:full ?hd|4k|hd)\b/, 'electronics', 1.5],
  [/\b(?:taille|pointure) (?:x*[sml]|[345]\d)\b/, 'fashion', 2],
  [/\d ?ml\b/, 'beauty', 1.5],
  [/\b(?:90|140|160|180) ?[/x*] ?(?:190|200)\b/, 'furniture', 2],
];
