import { commonErrors, UserError } from '#platform/errors.ts';
import { emailAddress, phoneNumber } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import { cellErrors } from './errors.ts';

const MARKS = /^(?:[\p{Pd}\s?._*=/]+|#?[ns]\/[ad]|n\.[ad]\.?|\\N|[([<](?:blank|none|empty|null|vac[ií]o)[)\]>])$/iu;
const WORDS =
  /^(?:na|nan|nd|none|null|nil|no|x+|tbd|unknown|unlisted|not (?:known|given|available|provided)|no (?:e-?mail|phone|tiene|hay|aplica|sabe)|ningun[oa]|desconocid[oa]|pendiente|sin (?:datos?|correo|telefono|fecha)|[0\s()/.:-]+)$/;

/** A placeholder that cannot be a name, such as N/A or a dash. */
export const isBlankMark = (value: string): boolean => !value || value === 'NULL' || MARKS.test(value);

/** For comparing with a list of words: "Sí." is "si". */
export const plainWord = (value: string): string => fold(value).replace(/[ .,;!*]+$/, '');

/** Also words such as "none", which are kept in names because Na and Null are surnames. */
export const isPlaceholder = (value: string): boolean => isBlankMark(value) || WORDS.test(plainWord(value));

export function attempt<Value>(read: (text: string) => Value, text: string): Value | undefined {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** A cell is already clean. */
export function textUpTo(limit: number): (value: string) => string {
  return (value) => {
    if (value.length > limit) throw commonErrors.TOO_LONG(undefined, { limit });
    return value;
  };
}

/** Every address in the cell, however it is wrapped: "Rosa <rosa@example.org>", "mailto:…", or a list. */
export function readEmails(value: string): string[] {
  const whole = attempt(emailAddress, value);
  if (whole) return [whole];
  const bracketed = [...value.matchAll(/<([^<>]+)>/g)].map(([, address = '']) => address);
  const written = bracketed.length > 0 ? bracketed : value.split(/[,;/|] ?(?=[^@]*@)| (?:or|and|o|y) /i);
  const parts = written.flatMap((part) => (part.split('@').length > 2 ? part.split(' ') : part));
  const addresses = parts.map((part) =>
    attempt(emailAddress, part.replace(/^'?mailto:|^'|[.,;]$| (?=@)|(?<=@) /gi, '')),
  );
  if (!addresses[0]) throw cellErrors.CELL_NOT_AN_EMAIL(undefined, { value });
  return addresses.filter((address) => address !== undefined);
}

/** Undoes what a spreadsheet does to a phone that it takes for a number. */
function digitsOfNumber(value: string): string | undefined {
  const [, whole, fraction = '', exponent] = /^(\d)[.,](\d+)e\+?(\d\d?)$/i.exec(value) ?? [];
  if (whole) {
    if (fraction.length < Number(exponent)) throw cellErrors.CELL_PHONE_ROUNDED(undefined, { value });
    return whole + fraction.slice(0, Number(exponent));
  }
  return /^(\d{10,15}|\d{1,3}(?:[,.' ]\d{3}){3,4})(?:[.,]00?)?$/.exec(value)?.[1]?.replace(/\D/g, '');
}

function readPhone(written: string): string | undefined {
  return attempt(phoneNumber, digitsOfNumber(written) ?? written);
}

/** Every number in the cell, as E.164. */
export function readPhones(value: string): string[] {
  const text = value.replace(/^'/, '');
  const parts = text.split(/[,;/|]| (?:or|o|y|and) /i).filter((part) => part.replace(/\D/g, '').length >= 7);
  const phones = (parts.length > 1 ? parts : [text]).map((part) => readPhone(part.trim()));
  if (!phones[0]) throw cellErrors.CELL_NOT_A_PHONE(undefined, { value });
  return phones.filter((phone) => phone !== undefined);
}

export function yesOrNoIn(value: string): boolean | undefined {
  const word = plainWord(value).replace(/[.,]0+$/, '');
  if (/^(y|yes|s|si|t|true|verdadero|1|x|on|checked|✓|✔|☑)$/.test(word)) return true;
  return /^(n|no|f|false|falso|0|off|unchecked|☐)$/.test(word) ? false : undefined;
}

export function readYesOrNo(value: string): boolean {
  const answer = yesOrNoIn(value);
  if (answer === undefined) throw cellErrors.CELL_NOT_YES_OR_NO(undefined, { value });
  return answer;
}

/** For telling a column by its contents, where a few values may be mistyped. */
export function mostlyRead(read: (text: string) => unknown): (values: string[]) => boolean {
  return (values) => values.filter((value) => attempt(read, value)).length > values.length * 0.7;
}
