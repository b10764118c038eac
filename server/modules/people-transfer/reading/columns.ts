import { DETAIL_SCOPES } from '#modules/people';
import { can, type Scope } from '#platform/access/actor.ts';
import type { Column } from '#platform/files/spreadsheet/columns.ts';
import type { TableFormat } from '#platform/files/spreadsheet/table.ts';
import { mostlyRead, readEmails, readPhones, yesOrNoIn } from '#platform/files/spreadsheet/values.ts';
import { fieldHeaded, isWithheld, readDeclaration, type Access } from './custom-columns.ts';
import { roleNamed } from './children.ts';
import { isSuffix } from './full-name.ts';
import { readGender, readLanguage, readMaritalStatus, statusNamed } from './person-values.ts';
import { NEW_FIELD, VOCABULARY, type PersonField } from './vocabulary.ts';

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
  if (!has('householdId'))
    change(
      'household',
      'householdId',
      all((sample) => /^\d+$/.test(sample)),
    );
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
  gender: (values) => inWords(readGender)(values) || /^f,m$/i.test(values.toSorted().join()),
  maritalStatus: inWords(readMaritalStatus),
  language: inWords(readLanguage),
  householdRole: mostlyRead(roleNamed),
  street: mostlyRead((value) =>
    /^\d+ .+ (st|street|ave|avenue|rd|road|dr|drive|ln|lane|blvd|way|ct|court)\b/i.test(value),
  ),
};

const ALARMS =
  /\b(deceased|died|dead|passed away|fallec\p{L}+|difunt[oa]|finad[oa]|muri[oó]|q\.?e\.?p\.?d|inactiv[eoa]|archived|moved( away)?|do ?n[o'’]?t (contact|e?-?mail|text|call)|unsubscribed?|opt(ed)?.out|no (contactar|llamar|enviar)|restraining order|orden de restricci[oó]n)(?!\p{L})/iu;

/** Planning Center's. Any adult of a household is written to, and its other apps' logins mean nothing here. */
const HARMLESS =
  /^(household primary contact|(services|calendar|check ins|registrations|giving|groups|people|publishing) user)$/;

const FIELD_SCOPES: Record<string, Scope | undefined> = { ...DETAIL_SCOPES, backgroundCheckCleared: 'admin:screening' };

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
    withholds: (heading) => isWithheld(heading, access),
    refine(columns) {
      refine(columns);
      for (const column of columns.filter(({ field }) => !field)) {
        const own = fieldHeaded(column.heading, access.fields);
        column.field = own ? `custom:${own.id}` : readDeclaration(column.heading) ? NEW_FIELD : null;
      }
    },
  };
}

/** For the command line, which may read every column and has not opened the database yet. */
export const SHELL_ACCESS: Access = { scopes: ['admin:*'], fields: [], hiddenFields: [] };
export const PEOPLE_FORMAT: TableFormat<PersonField> = peopleFormat(SHELL_ACCESS);
