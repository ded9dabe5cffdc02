import { type Locale, languageOf } from '../locales.ts';
import { readNumber } from '../prices/read-number.ts';
import { fold } from '../text/fold.ts';
import { nameKey } from '../text/names.ts';
import type { Attribute } from './attribute-definitions.ts';
import { attributesOf } from './categories.ts';

export type Attributes = Record<string, string | number>;

export interface AttributeProblem {
  id: string;
  reason: 'unknown_option' | 'not_a_number' | 'out_of_range' | 'too_long';
}

type Reading = { value: string | number } | Pick<AttributeProblem, 'reason'>;

/** Other words that people use for an option, as name keys. */
const OPTION_ALIASES = new Map(
  Object.entries({
    excellent: 'like-new',
    ممتاز: 'like-new',
    neuve: 'new',
    جديده: 'new',
    used: 'good',
    occasion: 'good',
    مستعمل: 'good',
    gasoline: 'petrol',
    gasoil: 'diesel',
    مازوط: 'diesel',
    manuel: 'manual',
    auto: 'automatic',
    vente: 'sale',
    بيع: 'sale',
    location: 'rent',
    كراء: 'rent',
    للايجار: 'rent',
    mercedes: 'mercedes-benz',
    vw: 'volkswagen',
    true: 'yes',
    false: 'no',
  }),
);

function readValue(attribute: Attribute, typed: string): Reading {
  if (attribute.kind === 'text') {
    return typed.length > attribute.maxLength ? { reason: 'too_long' } : { value: typed };
  }
  if (attribute.kind === 'choice') {
    const key = nameKey(typed);
    const option = attribute.options.find(
      ({ id, names }) =>
        id === OPTION_ALIASES.get(key) ||
        [id, ...Object.values(names)].some((name) => nameKey(name) === key),
    );
    return option ? { value: option.id } : { reason: 'unknown_option' };
  }
  const units = Object.values(attribute.unit ?? {}).map(fold);
  const digits = units.reduce((text, unit) => text.replace(unit, ''), fold(typed));
  const value = readNumber(digits);
  if (value === undefined) return { reason: 'not_a_number' };
  if (value < attribute.min || value > attribute.max) return { reason: 'out_of_range' };
  return { value: Math.round(value) };
}

/**
 * The attributes of an ad in their stored form, and what was wrong with those left out.
 * None is required; empty values and attributes that the category lacks are dropped.
 */
export function checkAttributes(
  categoryId: string,
  values: Record<string, unknown>,
): { attributes: Attributes; problems: AttributeProblem[] } {
  const attributes: Attributes = {};
  const problems: AttributeProblem[] = [];
  for (const attribute of attributesOf(categoryId)) {
    const given = values[attribute.id] ?? '';
    // A fraction such as 85.125 would otherwise read as a group of thousands.
    const typed = String(typeof given === 'number' ? Number(given.toFixed(2)) : given).trim();
    if (typed === '') continue;
    const reading = readValue(attribute, typed);
    if ('value' in reading) attributes[attribute.id] = reading.value;
    else problems.push({ id: attribute.id, reason: reading.reason });
  }
  return { attributes, problems };
}

/** A stored value as the reader sees it: 'Essence', '85 000 km', '2019'. */
export function formatAttribute(
  attribute: Attribute,
  value: string | number,
  locale: Locale,
): string {
  const language = languageOf(locale);
  if (attribute.kind === 'choice') {
    return attribute.options.find(({ id }) => id === value)?.names[language] ?? String(value);
  }
  if (attribute.kind === 'number' && attribute.unit) {
    return `${Number(value).toLocaleString(locale)}\u00a0${attribute.unit[language]}`;
  }
  return String(value);
}
