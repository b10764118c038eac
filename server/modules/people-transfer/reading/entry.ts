import { unifyTags, type Household, type PersonStatus } from '#modules/people';
import type { UserError } from '#platform/errors.ts';
import type { DateOrder } from '#platform/files/spreadsheet/dates.ts';
import { cellErrors } from '#platform/files/spreadsheet/errors.ts';
import { firstListed, type RowReader } from '#platform/files/spreadsheet/row-reader.ts';
import { isBlankMark, readEmails, readPhones, readYesOrNo } from '#platform/files/spreadsheet/values.ts';
import { line } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { transferErrors } from '../errors.ts';
import type { PersonField } from './columns.ts';
import { splitFullName } from './full-name.ts';
import * as values from './person-values.ts';

export type Address = Pick<Household, 'street' | 'city' | 'region' | 'postalCode'>;

export interface Home extends Address {
  /** The id that the other system gave it. */
  sourceId: string | null;
  name: string | null;
}

/** One person as the file has them. Null is what the file does not say. */
export interface Entry {
  row: number;
  sourceId: string | null;
  firstName: string;
  lastName: string;
  nickname: string | null;
  email: string | null;
  phone: string | null;
  birthDate: string | null;
  status: PersonStatus | null;
  language: Language | null;
  isChild: boolean | null;
  tags: string[];
  refusesEmail: boolean;
  home: Home | null;
}

type Row = RowReader<PersonField>;
type Name = Pick<Entry, 'firstName' | 'lastName'>;

const LONGEST_NAME = 120;
const asWritten = (text: string): string => text;
const joined = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' ');

function readName(row: Row): Name {
  const part = (field: PersonField): string | null => row.first(field, asWritten, isBlankMark);
  const [firstName, lastName] = [part('firstName') ?? '', joined(part('lastName'), part('secondLastName'))];
  const fullName = firstName && lastName ? null : part('fullName');
  if (!fullName) return { firstName, lastName };
  const { isDoubtful, ...name } = splitFullName(fullName);
  if (isDoubtful) row.report('worthChecking', transferErrors.IMPORT_NAME_SPLIT(undefined, name));
  return name;
}

function nameFault(value: string, { firstName }: Name): UserError | undefined {
  const params = { value };
  if (!value) return transferErrors.IMPORT_NO_NAME();
  if (/[\d@:<>*[\]]/.test(value) || value.split(' ').length > 8)
    return transferErrors.IMPORT_ODD_NAME(undefined, params);
  if (/\p{L}\?|\?\p{L}/u.test(value)) return cellErrors.CELL_LOST_LETTERS(undefined, params);
  if (!firstName) return transferErrors.IMPORT_NO_FIRST_NAME(undefined, params);
  return /\S (&|and|y|\+) \S|\p{L}\/\p{L}/u.test(firstName)
    ? transferErrors.IMPORT_TWO_PEOPLE(undefined, params)
    : undefined;
}

function readHome(row: Row): Home | null {
  const region = row.first('region', line(60));
  const home: Home = {
    sourceId: row.first('householdId', line(100)),
    name: row.first('household', line(120), isBlankMark),
    street: joined(row.first('street', line(200)), row.first('unit', line(100))).slice(0, 200) || null,
    city: row.first('city', line(120)),
    region,
    postalCode: row.first('postalCode', (value) => values.readPostalCode(value, region)),
  };
  if (!home.sourceId && /^\d+$/.test(home.name ?? '')) return { ...home, sourceId: home.name, name: null };
  return Object.values(home).some(Boolean) ? home : null;
}

/** Null for a row that holds nobody, which is then reported. */
export function readEntry(row: Row, order: DateOrder | null, today: string): Entry | null {
  const name = readName(row);
  const entry: Entry = {
    row: row.number,
    sourceId: row.first('personId', line(100)),
    ...name,
    nickname: row.first('nickname', line(LONGEST_NAME), isBlankMark),
    email: row.first('email', firstListed(readEmails)),
    phone: row.first('phone', firstListed(readPhones)),
    birthDate: row.first('birthDate', (value, doubt) => values.readBirthday(value, order, today, doubt)),
    status: values.combineStatuses(row.all('status', values.readStatus)),
    language: row.first('language', values.readLanguage),
    isChild: row.first('isChild', readYesOrNo, isBlankMark) ?? row.first('householdRole', values.isChildRole),
    tags: unifyTags(row.all('tags', values.readTags).flat()),
    refusesEmail:
      row.all('wantsEmail', readYesOrNo, isBlankMark).includes(false) ||
      row.all('refusesEmail', readYesOrNo, isBlankMark).includes(true),
    home: readHome(row),
  };
  const value = joined(name.firstName, name.lastName);
  const isTooLong = Math.max(name.firstName.length, name.lastName.length) > LONGEST_NAME;
  const fault = isTooLong ? transferErrors.IMPORT_ODD_NAME(undefined, { value }) : nameFault(value, name);
  // Without any other detail, an odd name is more likely a remark under the list than a person.
  const isRemark =
    /[\d@:]|^$|( \S+){8}/.test(value) && !(entry.email ?? entry.phone ?? (value && (entry.birthDate ?? entry.status)));
  if (fault) row.report(isTooLong || isRemark ? 'rowLeftOut' : 'worthChecking', fault);
  return isTooLong || isRemark ? null : entry;
}
