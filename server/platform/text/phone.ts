import { parsePhoneNumberFromString } from 'libphonenumber-js';

/** As people write it: with its country code only when that is not ours. */
export function shownPhone(phone: string): string {
  const parsed = parsePhoneNumberFromString(phone);
  return (parsed?.countryCallingCode === '1' ? parsed.formatNational() : parsed?.formatInternational()) ?? phone;
}

/** Each rewrites a number's digits, and plus sign, as it is dialed from abroad today. */
const OLD_PREFIXES: [RegExp, string][] = [
  // To dial abroad: 011 from here, 00 from most other countries.
  [/^\+?(?:011|00)(?=[1-9])/, '+'],
  // Mexico dropped these in 2019, but address books and some carriers keep them.
  [/^(?:\+?52(?:1|01|044|045)|01|044|045)(?=[2-9]\d{9}$)/, '+52'],
  // Argentina's mobiles keep their 9, but not the 0 before the area code or the 15 after it.
  [/^\+?549?0?(?=\d{12}$)(11|[23]\d{2,3})15/, '+549$1'],
  [/^\+?5490?(?=\d{10}$)/, '+549'],
  // Too long for a number of ours, so it has only lost its plus sign.
  [/^(?=[2-9]\d{11,14}$)/, '+'],
];

/** E.164, or undefined for what is no phone number. Without a country code it is a United States number. */
export function readPhone(typed: string): string | undefined {
  const text = typed.normalize('NFKC');
  const digits = text.replace(/[\s().\p{Pd}\p{Cf}]/gu, '');
  const dialed = OLD_PREFIXES.reduce((number, [old, present]) => number.replace(old, present), digits);
  const readings = [dialed === digits ? text : dialed, text].map((each) => parsePhoneNumberFromString(each, 'US'));
  return readings.find((phone) => phone?.isValid())?.number;
}
