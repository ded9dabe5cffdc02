import { type Locale, languageOf } from '../locales.ts';
import { readNumber } from '../prices/read-number.ts';
import { fold } from '../text/fold.ts';
import { nameKey, namesOf } from '../text/names.ts';
import { attributesOf } from './categories.ts';
import type { Attribute, AttributeOption, Market } from './market.ts';

export type Attributes = Record<string, string | number>;

export interface AttributeProblem {
  id: string;
  reason: 'unknown_option' | 'not_a_number' | 'out_of_range' | 'too_long';
}

type Reading = { value: string | number } | Pick<AttributeProblem, 'reason'>;

const YES_OR_NO: AttributeOption[] = [
  { id: 'yes', names: namesOf('Yes|Oui|نعم'), aliases: ['true', '1', 'vrai'] },
  { id: 'no', names: namesOf('No|Non|لا'), aliases: ['false', '0', 'faux'] },
];

const ABOUT = namesOf('about|env.|حوالي');

/** What there is to choose from; nothing for a number or a text. */
export function optionsOf(attribute: Attribute): AttributeOption[] {
  if (attribute.kind === 'boolean') return YES_OR_NO;
  return attribute.kind === 'choice' ? attribute.options : [];
}

function readValue(attribute: Attribute, typed: string): Reading {
  if (attribute.kind === 'text') {
    return typed.length > attribute.maxLength ? { reason: 'too_long' } : { value: typed };
  }
  if (attribute.kind !== 'number') {
    const key = nameKey(typed);
    const options = optionsOf(attribute);
    const option =
      options.find(({ id }) => id === typed) ??
      options.find(({ id, names, aliases = [] }) =>
        [id, ...Object.values(names), ...aliases].some((name) => nameKey(name) === key),
      );
    return option ? { value: option.id } : { reason: 'unknown_option' };
  }
  const units = Object.values(attribute.unit ?? {}).map(fold);
  const digits = units.reduce((text, unit) => text.replace(unit, ''), fold(typed));
  const value = readNumber(digits);
  if (value === undefined) return { reason: 'not_a_number' };
  if (value < attribute.min || value > attribute.max) return { reason: 'out_of_range' };
  return { value: Number(value.toFixed(attribute.decimals)) };
}

/**
 * A mileage that came as a range is stored a second time, as `approximateMileage`.
 * So any edit that gives another mileage also makes it exact.
 */
export function isApproximate(attributes: Attributes, id: string): boolean {
  return (
    id === 'mileage' && id in attributes && attributes.mileage === attributes.approximateMileage
  );
}

/**
 * The attributes of an ad in their stored form, and what was wrong with those left out.
 * None is required; empty values and attributes that the category lacks are dropped.
 */
export function checkAttributes(
  market: Market,
  categoryId: string,
  values: Record<string, unknown>,
): { attributes: Attributes; problems: AttributeProblem[] } {
  const attributes: Attributes = {};
  const problems: AttributeProblem[] = [];
  for (const attribute of attributesOf(market, categoryId)) {
    const given = values[attribute.id] ?? '';
    // A fraction such as 85.125 would otherwise read as a group of thousands.
    const typed = String(typeof given === 'number' ? Number(given.toFixed(2)) : given).trim();
    if (typed === '') continue;
    const reading = readValue(attribute, typed);
    if ('value' in reading) attributes[attribute.id] = reading.value;
    else problems.push({ id: attribute.id, reason: reading.reason });
  }
  if (attributes.mileage === Number(values.approximateMileage))
    attributes.approximateMileage = attributes.mileage;
  return { attributes, problems };
}

/** A stored value as the reader sees it: 'Essence', '85 000 km', '2019'. */
export function formatAttribute(
  attribute: Attribute,
  value: string | number,
  locale: Locale,
): string {
  const language = languageOf(locale);
  if (attribute.kind === 'number' && attribute.unit) {
    return `${Number(value).toLocaleString(locale)}\u00a0${attribute.unit[language]}`;
  }
  return optionsOf(attribute).find(({ id }) => id === value)?.names[language] ?? String(value);
}

/** As `formatAttribute`, for the value that an ad has, if any: 'about 225,000 km'. */
export function formatAttributeOf(
  attributes: Attributes,
  attribute: Attribute,
  locale: Locale,
): string {
  const value = attributes[attribute.id];
  if (value === undefined) return '';
  const text = formatAttribute(attribute, value, locale);
  return isApproximate(attributes, attribute.id)
    ? `${ABOUT[languageOf(locale)]}\u00a0${text}`
    : text;
}
