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

/** The country of a number in E.164, if that number can be a mobile's. */
export function mobileCountry(number: string): string | undefined {
  const phone = parsePhoneNumberFromString(number);
  return phone?.getType()?.endsWith('MOBILE') ? phone.country : undefined;
}

/** A number in E.164 as people in `country` write it: without the country code if it is theirs. */
export function formatPhone(number: string, country: string): string {
  const phone = parsePhoneNumberFromString(number);
  return (
    (phone?.country === country ? phone.formatNational() : phone?.formatInternational()) ?? number
  );
}
