import { useCallback } from 'react';
import { useIntl } from 'react-intl';
import { textValuesOf } from '#domain/market/text-values.ts';
import { useMarket } from '../use-market.ts';
import { useLocale } from './use-locale.ts';

export type TextValues = Record<string, string | number | boolean | Date | null | undefined>;
export type Translate = (id: string, values?: TextValues) => string;

/** Plain texts in the reader's language. For texts with markup, use FormattedMessage. */
export function useText(): Translate {
  const intl = useIntl();
  const { within, everywhere, currency, currencyName } = textValuesOf(
    useMarket(),
    useLocale().language,
  );
  return useCallback(
    (id, values) =>
      intl.formatMessage({ id }, { within, everywhere, currency, currencyName, ...values }),
    [intl, within, everywhere, currency, currencyName],
  );
}
