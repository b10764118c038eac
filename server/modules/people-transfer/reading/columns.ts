import { can } from '#platform/access/actor.ts';
import { headingWords, type Column } from '#platform/files/spreadsheet/columns.ts';
import type { TableFormat } from '#platform/files/spreadsheet/table.ts';
import { mostlyRead, readEmails, readPhones, yesOrNoIn } from '#platform/files/spreadsheet/values.ts';
import { FIELD_SCOPES, fieldHeaded, isTooOpen, isWithheld, readDeclaration, type Access } from './custom-columns.ts';
import { roleNamed } from './children.ts';
import { isSuffix } from './full-name.ts';
import { SENSITIVE } from './guards.ts';
import { digitsOf, readGender, readLanguage, readMaritalStatus, statusNamed } from './person-values.ts';
import { NEW_FIELD, VOCABULARY, type PersonField } from './vocabulary.ts';

/** The vocabulary passes over "number", and so would read these as "Member", a status. */
const MEMBER_NUMBER =
  /^(member(ship)?[ _]?(number|num|no|#)\.?|(n[uú]m(ero)?|no|n\.?[°º]|#)\.? de (miembro|membres[ií]a))$/i;

function refine(columns: Column<PersonField>[]): void {
  const has = (field: PersonField): boolean => columns.some((column) => column.field === field);
  const change = (
    from: PersonField,
    to: PersonField | null,
    applies?: (column: Column<PersonField>) => boolean,
  ): void => {
    for (const column of columns) if (column.field === from && (applies?.(column) ?? true)) column.field = to;
  };
  const all = (test: (sample: string) => unknown) => (column: Column<PersonField>) =>
    column.samples.length > 0 && column.samples.every(test);
  const headed = (pattern: RegExp) => (column: Column<PersonField>) => pattern.test(column.heading);

  for (const column of columns.filter(headed(MEMBER_NUMBER))) column.field = has('personId') ? null : 'personId';
  change('street', 'unit', headed(/2\W*$/));
  change(
    'organization',
    'isOrganization',
    all((sample) => yesOrNoIn(sample) !== undefined),
  );
  change('diedOn', 'isDeceased', (column) => column.values.some((value) => yesOrNoIn(value)));
  change(
    'backgroundCheckedOn',
    'backgroundCheckCleared',
    all((sample) => yesOrNoIn(sample) !== undefined),
  );
  // An emergency contact's relationship says nothing of the person's own age.
  if (columns.some(headed(/emergenc/i))) change('householdRole', null, headed(/^relaci[oó]n$|^relation(ship)?$/i));
  // Beside the name that they go by, Planning Center's "Given Name" is the legal one.
  if (columns.some(headed(/^first.?name$/i))) change('firstName', null, headed(/^given.?name$/i));
  change('lastName', 'secondLastName', headed(/2\W*$/));
  // "Estado" is a state or a status, Breeze's "Family" is a number, and "Home" is a phone only if it holds phones.
  change('region', 'status', (column) => column.samples.some((sample) => sample.length > 3 && statusNamed(sample)));
  if (!has('householdId')) change('household', 'householdId', all(digitsOf));
  change(
    'phone',
    null,
    (column) => /^(home|work)$/i.test(column.heading) && all((sample) => /\p{L}{4}/u.test(sample))(column),
  );
  if (!has('firstName') && !has('fullName')) change('status', 'fullName', headed(/^(member|miembro)$/i));
  if (has('firstName') && !has('lastName')) change('household', 'lastName', headed(/family name/i));
  if (has('lastName')) change('fullName', has('firstName') ? null : 'firstName');
  else if (!has('fullName')) change('firstName', 'fullName', headed(/^(name\W+)?nombres?(\W+name)?\W*$/i));
}

/** One letter tells too little: M and S are also sizes. */
const inWords =
  (read: (text: string) => unknown) =>
  (values: string[]): boolean =>
    values.some((value) => value.length > 2) && mostlyRead(read)(values);

const BY_CONTENTS: TableFormat<PersonField>['byContents'] = {
  email: mostlyRead(readEmails),
  // Ten bare digits may be an id.
  phone: (values) => values.some((value) => /\D/.test(value)) && mostlyRead(readPhones)(values),
  // "Sr." alone may be señor.
  suffix: (values) => values.every(isSuffix) && values.some((value) => !/^(sr|padre)/i.test(value)),
  householdRole: mostlyRead(roleNamed),
  gender: (values) => inWords(readGender)(values) || /^f,m$/i.test(values.toSorted().join()),
  maritalStatus: inWords(readMaritalStatus),
  language: inWords(readLanguage),
  street: mostlyRead((value) =>
    /^\d+ .+ (st|street|ave|avenue|rd|road|dr|drive|ln|lane|blvd|way|ct|court)\b/i.test(value),
  ),
};

const ALARMS =
  /(?<!\p{L})(deceased|died|dead|passed away|r\.i\.p|rip(?= \d|$)|fallec\p{L}+|difunt[oa]|finad[oa]|muri[oó]|q\.?e\.?p\.?d|inactiv[eoa]|archived|moved( away)?|se mud(ó|o|aron)|transferred|trasladad[oa]|no longer (attend\w*|a member)|ya no (asiste|viene)|do ?n[o'’]?t (contact|e?-?mail|text|call|send|publish)|unsubscribed?|opt(ed)?.(in|out)|no (contactar|llamar|enviar|mandar|publicar|quiere)|restraining order|orden de restricci[oó]n)(?!\p{L})/iu;

const OF_LEAVING =
  /\b(removed|deleted|dropped|dismissed|left|transfer|traslado|retiro|mudanza|death|passed|passing|glory|burial|buried|defuncion|muerte|deceso|entierro|sepelio)\b/;

/** An unknown column that may say who is a member, who has left or died, or who is a child. */
function mustBeDecided({ heading, values }: Column<PersonField>, hasBirthdays: boolean): boolean {
  const words = headingWords(heading);
  const isOfBirth = /birth|\bdob\b|\bnac(i|\b)/.test(words) && values.some((value) => /\d/.test(value));
  const isOfStatus = inWords((value) => value.split(' ').length < 3 && statusNamed(value))(values);
  return OF_LEAVING.test(words) || ALARMS.test(words) || (isOfBirth && !hasBirthdays) || isOfStatus;
}

/** Planning Center's. Any adult of a household is written to, and its other apps' logins mean nothing here. */
const HARMLESS =
  /^(household primary contact|(services|calendar|check ins|registrations|giving|groups|people|publishing) user)$/;

export function peopleFormat(access: Access): TableFormat<PersonField> {
  return {
    vocabulary: Object.fromEntries(
      Object.entries(VOCABULARY).filter(([field]) => can(access, FIELD_SCOPES[field] ?? 'admin:people')),
    ),
    otherFields: [NEW_FIELD, ...access.fields.map(({ id }) => `custom:${id}` as const)],
    dateFields: [
      ...(['birthDate', 'anniversary', 'diedOn', 'isDeceased', 'consentDate', 'wantsTexts'] as const),
      ...(['backgroundCheckedOn', 'backgroundCheckExpiresOn', 'baptism', 'dedication', 'membership'] as const),
      ...(['wedding', 'funeral', NEW_FIELD] as const),
      ...access.fields.flatMap(({ id, type }) => (type === 'date' ? (`custom:${id}` as const) : [])),
    ],
    byContents: BY_CONTENTS,
    alarms: ALARMS,
    harmless: HARMLESS,
    watched: ['nickname', 'phone', 'otherPhones', 'householdRole', 'household', 'greeting', 'street', 'unit', 'city'],
    sensitive: SENSITIVE,
    withholds: (heading, sensitiveWords) => isWithheld({ heading, sensitiveWords }, access),
    refine(columns) {
      refine(columns);
      const hasBirthdays = columns.some(({ field }) => field === 'birthDate');
      for (const column of columns.filter(({ field }) => !field)) {
        const own = fieldHeaded(column.heading, access.fields);
        if (own) column.field = isTooOpen(own, column) ? null : `custom:${own.id}`;
        else if (readDeclaration(column.heading)) column.field = NEW_FIELD;
        else column.needsDecision = mustBeDecided(column, hasBirthdays);
      }
    },
  };
}

/** For the command line, which may read every column and has not opened the database yet. */
export const SHELL_ACCESS: Access = { scopes: ['admin:*'], fields: [], hiddenFields: [] };
export const PEOPLE_FORMAT: TableFormat<PersonField> = peopleFormat(SHELL_ACCESS);
