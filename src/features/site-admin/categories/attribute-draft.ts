import type { Names } from '#domain/locales.ts';
import type { Attribute, AttributeOption } from '#domain/market/market.ts';
import { NO_TEXTS } from '#domain/market/site.ts';

/** The server gives an id to what has none. */
export type OptionDraft = Omit<AttributeOption, 'id'> & { id?: string };

/** It has the settings of every kind, so that trying another kind loses nothing. */
export interface AttributeDraft {
  id?: string;
  names: Names;
  kind: Attribute['kind'];
  onCard: boolean;
  options: OptionDraft[];
  unit: Names;
  min: number | null;
  max: number | null;
  decimals: number;
  maxLength: number | null;
}

export const BLANK_ATTRIBUTE: AttributeDraft = {
  names: NO_TEXTS,
  kind: 'choice',
  onCard: false,
  options: [],
  unit: NO_TEXTS,
  min: 0,
  max: 1_000_000,
  decimals: 0,
  maxLength: 60,
};

export function draftOf(attribute: Attribute): AttributeDraft {
  return { ...BLANK_ATTRIBUTE, ...attribute };
}

export function attributeBody({
  options,
  unit,
  min,
  max,
  decimals,
  maxLength,
  ...common
}: AttributeDraft) {
  const hasUnit = Object.values(unit).some((name) => name.trim());
  const settings = {
    choice: { options },
    number: { min, max, decimals, unit: hasUnit ? unit : undefined },
    text: { maxLength },
    boolean: {},
  };
  return { ...common, ...settings[common.kind] };
}
