import { parsePhoneNumberFromString } from 'libphonenumber-js';

/** As people write it: with its country code only when that is not ours. */
export function shownPhone(phone: string): string {
  const parsed = parsePhoneNumberFromString(phone);
  return (parsed?.countryCallingCode === '1' ? parsed.formatNational() : parsed?.formatInternational()) ?? phone;
}
