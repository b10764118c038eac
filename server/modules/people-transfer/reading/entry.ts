import { unifyTags, type Household, type Person } from '#modules/people';
import { asList, asWritten, type RowReader } from '#platform/files/spreadsheet/row-reader.ts';
import { isBlankMark, readYesOrNo, textUpTo } from '#platform/files/spreadsheet/values.ts';
import { transferErrors } from '../errors.ts';
import { nameKey } from '../likeness.ts';
import { readChildhood, readGraduationYear } from './children.ts';
import { MOST_ENTRIES, readContacts, type Contacts } from './contacts.ts';
import { readCustomCell, type CustomColumn } from './custom-columns.ts';
import { readMilestones } from './milestones.ts';
import { joined, nameFault, readName, type Name } from './names.ts';
import * as values from './person-values.ts';
import { readStanding, type Standing } from './standing.ts';
import type { PersonField } from './vocabulary.ts';

export type Address = Pick<Household, 'street' | 'city' | 'region' | 'postalCode'>;

export interface Home extends Address {
  /** The id that the other system gave it. */
  sourceId: string | null;
  name: string | null;
  greeting: string | null;
}

/** The details that hold one value each, and so are filled, kept or replaced alike. */
export const DETAILS = [
  ...(['firstName', 'lastName', 'suffix', 'isOrganization', 'nickname', 'email', 'phone', 'birthDate'] as const),
  ...(['status', 'diedOn', 'language', 'isChild', 'gender', 'maritalStatus', 'anniversary', 'graduationYear'] as const),
  ...(['allergies', 'medicalNotes', 'backgroundCheckedOn', 'backgroundCheckExpiresOn'] as const),
];
export type Detail = (typeof DETAILS)[number];

type Details = { [Key in Exclude<Detail, keyof (Name & Contacts & Standing)>]: Person[Key] | null };

/** One person as the file has them. Null is what the file does not say. */
export interface Entry
  extends Name, Contacts, Standing, Details, Pick<Person, 'tags' | 'milestones' | 'customValues' | 'formerIds'> {
  row: number;
  sourceId: string | null;
  nameKey: string;
  seemsChild: boolean;
  /** As the row states it. It is not kept, and only tells two rows of one name apart. */
  age: number | null;
  home: Home | null;
}

/** What is the same for every row of a file. */
export interface Setting extends values.Calendar {
  customColumns: CustomColumn[];
  /** The column of genders has H for hombre, so its M is mujer. */
  isMForMujer: boolean;
}

type Row = RowReader<PersonField>;

const LONGEST_NAME = 120;

function readHome(row: Row): Home | null {
  const region = row.first('region', textUpTo(60));
  const home: Home = {
    sourceId: row.first('householdId', values.readId),
    name: row.first('household', textUpTo(120), isBlankMark),
    greeting: row.first('greeting', textUpTo(120), isBlankMark),
    street: joined(row.first('street', textUpTo(200)), row.first('unit', textUpTo(100))).slice(0, 200) || null,
    city: row.first('city', textUpTo(120)),
    region,
    postalCode: row.first('postalCode', (value, doubt) => values.readPostalCode(value, region, doubt)),
  };
  const number = values.digitsOf(home.name ?? '');
  if (!home.sourceId && number) return { ...home, sourceId: number, name: null };
  return Object.values(home).some(Boolean) ? home : null;
}

/** A date on the record means that they were cleared, so that of a check which was not is left out. */
function readScreening(row: Row, setting: Setting): Pick<Entry, 'backgroundCheckedOn' | 'backgroundCheckExpiresOn'> {
  const isCleared = row.first('backgroundCheckCleared', readYesOrNo, isBlankMark);
  const checkedOn = row.first('backgroundCheckedOn', (value) => values.readDay(value, setting));
  const expiresOn = row.first('backgroundCheckExpiresOn', (value) =>
    values.readDay(value, setting, { mayBeAhead: true }),
  );
  if (isCleared && !checkedOn) row.report('worthChecking', transferErrors.IMPORT_CHECK_UNDATED());
  const isReversed = checkedOn !== null && expiresOn !== null && expiresOn < checkedOn;
  if (!isReversed && (isCleared !== false || !(checkedOn ?? expiresOn))) {
    return { backgroundCheckedOn: checkedOn, backgroundCheckExpiresOn: expiresOn };
  }
  row.report(
    'valueLeftOut',
    isReversed ? transferErrors.IMPORT_CHECK_REVERSED() : transferErrors.IMPORT_CHECK_NOT_CLEARED(),
  );
  return { backgroundCheckedOn: null, backgroundCheckExpiresOn: null };
}

function readCustomValues(row: Row, setting: Setting): Entry['customValues'] {
  const customValues: Entry['customValues'] = {};
  for (const { column, field } of setting.customColumns) {
    const value = row.at(
      column,
      asWritten((text) => readCustomCell(field, text, setting)),
      isBlankMark,
    );
    if (value === null) continue;
    if ((customValues[field.id] ??= value) !== value)
      row.report('valueLeftOut', transferErrors.IMPORT_FIELD_TWICE(undefined, { value }));
  }
  return customValues;
}

/** Null for a row that holds nobody, which is then reported. */
export function readEntry(row: Row, setting: Setting): Entry | null {
  const { order, today } = setting;
  const { name, hasDied } = readName(row);
  const contacts = readContacts(row);
  const birthDate = row.first('birthDate', (value, doubt) => values.readBirthday(value, order, today, doubt));
  const graduationYear = readGraduationYear(row, today);
  const tags = unifyTags(row.all('tags', asList(values.readTags)).flat());
  const milestones = readMilestones(row, setting);
  const standing = readStanding(row, tags, hasDied || milestones.some(({ kind }) => kind === 'funeral'), setting);
  const { isChild, seemsChild, age } = readChildhood(row, birthDate, graduationYear, today);
  const { backgroundCheckedOn, backgroundCheckExpiresOn } = readScreening(row, setting);
  const formerIds = row
    .all(
      'formerIds',
      asList((value) => value.split(/ ?; ?/).filter(Boolean).map(values.readId)),
    )
    .flat();
  const entry: Entry = {
    row: row.number,
    sourceId: row.first('personId', values.readId),
    formerIds: formerIds.slice(0, MOST_ENTRIES),
    nameKey: nameKey(name),
    nickname: row.first('nickname', textUpTo(LONGEST_NAME), isBlankMark),
    language: row.first('language', values.readLanguage),
    gender: row.first('gender', (value) =>
      setting.isMForMujer && /^m$/i.test(value) ? 'female' : values.readGender(value),
    ),
    maritalStatus: row.first('maritalStatus', values.readMaritalStatus),
    anniversary: row.first('anniversary', (value, doubt) => values.readBirthday(value, order, today, doubt)),
    allergies: row.first('allergies', asWritten(textUpTo(1000)), isBlankMark),
    medicalNotes: row.first('medicalNotes', asWritten(textUpTo(5000)), isBlankMark),
    customValues: readCustomValues(row, setting),
    home: readHome(row),
    birthDate,
    graduationYear,
    tags,
    milestones,
    isChild,
    seemsChild,
    age,
    backgroundCheckedOn,
    backgroundCheckExpiresOn,
    // Spread in, these would make every later read of an entry slower.
    firstName: name.firstName,
    lastName: name.lastName,
    suffix: name.suffix,
    isOrganization: name.isOrganization,
    email: contacts.email,
    phone: contacts.phone,
    phoneKind: contacts.phoneKind,
    otherContacts: contacts.otherContacts,
    status: standing.status,
    diedOn: standing.diedOn,
    emailAnswer: standing.emailAnswer,
    textAnswer: standing.textAnswer,
  };
  if (birthDate && entry.diedOn && entry.diedOn < birthDate) {
    row.report('valueLeftOut', transferErrors.IMPORT_DIED_BEFORE_BIRTH(undefined, { value: entry.diedOn }));
    entry.diedOn = null;
  }
  const value = joined(name.firstName, name.lastName);
  const isTooLong = Math.max(name.firstName.length, name.lastName.length) > LONGEST_NAME;
  const fault = isTooLong ? transferErrors.IMPORT_ODD_NAME(undefined, { value }) : nameFault(value, name);
  // Without any other detail, an odd name is more likely a remark under the list than a person.
  const isRemark =
    !(name.isOrganization && value) &&
    /[\d@:]|^$|( \S+){8}/.test(value) &&
    !(entry.email ?? entry.phone ?? (value && (entry.birthDate ?? entry.status)));
  if (fault) row.report(isTooLong || isRemark ? 'rowLeftOut' : 'worthChecking', fault);
  return isTooLong || isRemark ? null : entry;
}
