import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { fold } from '../text/fold.ts';

/**
 * A valid number in E.164, taken as one of `country` when it has no country code.
 * For the server only: the numbering plans weigh more than a whole page.
 */
export function parsePhone(typed: string, country: string): string | undefined {
  const phone = parsePhoneNumberFromString(fold(typed).trim().replace(/^\(\+/, '+('), {
    defaultCountry: country as CountryCode,
    extract: false,
  });
  return phone?.isValid() ? phone.number : undefined;
}
