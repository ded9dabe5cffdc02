import { useCallback } from 'react';
import { useIntl } from 'react-intl';

export type TextValues = Record<string, string | number | boolean | Date | null | undefined>;
export type Translate = (id: string, values?: TextValues) => string;

/** Plain texts in the reader's language. For texts with markup, use FormattedMessage. */
export function useText(): Translate {
  const intl = useIntl();
  return useCallback((id, values) => intl.formatMessage({ id }, values), [intl]);
}
