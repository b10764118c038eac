import { parsePhoneNumberFromString } from 'libphonenumber-js';
import {
  CONTACT_KIND_NAMES,
  DETAIL_SCOPES,
  GENDER_NAMES,
  gradeOf,
  MARITAL_STATUS_NAMES,
  MILESTONE_NAMES,
  spellBirthDate,
  spellCustomValue,
  STATUSES,
  type CustomField,
  type OtherContact,
} from '#modules/people';
import { can, type Scope } from '#platform/access/actor.ts';
import type { ExportCell } from '#platform/files/spreadsheet/write-file.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { KnownHousehold, KnownPerson } from './queries/people.ts';
import { declaration } from './reading/custom-columns.ts';
import type { Detail } from './reading/entry.ts';
import { MILESTONE_KINDS, milestonesCell } from './reading/milestones.ts';
import type { Answer } from './reading/standing.ts';

export interface Source {
  person: KnownPerson;
  household?: Omit<KnownHousehold, 'version' | 'formerValues'>;
  /** The yes or the refusal that stands. */
  textAnswer?: Answer;
  language: Language;
  today: string;
}

/** One column of an export, and one line of a preview's changes. */
export interface RecordColumn {
  field: string;
  label: Bilingual;
  heading?: Bilingual;
  cell: (source: Source) => ExportCell | undefined;
}

type Definition = [field: string, en: string, es: string, cell: RecordColumn['cell']];

const yesOrNo = (value: boolean, language: Language): string => (value ? { en: 'Yes', es: 'Sí' }[language] : 'No');

/** As dialled from the United States: Excel would take a leading plus sign for a formula. */
export function phoneCell(phone: string | null): string | null {
  const parsed = parsePhoneNumberFromString(phone ?? '');
  if (!parsed) return phone;
  return parsed.countryCallingCode === '1' ? parsed.formatNational() : `011 ${parsed.formatInternational().slice(1)}`;
}

/** The words in brackets keep Excel from adding the current year. */
function birthdayCell(birthDate: string | null, language: Language): ExportCell {
  if (!birthDate?.startsWith('-')) return birthDate && { day: birthDate };
  return `${spellBirthDate(birthDate, language)} ${{ en: '(no year)', es: '(sin año)' }[language]}`;
}

/** A lone tag with a comma ends in a semicolon, so that it is read back as one. */
const tagsCell = (tags: string[]): string =>
  tags.join('; ') + (tags.length === 1 && /[,|]/.test(tags.join()) ? ';' : '');

const dayCell = (day: string | null | undefined): ExportCell => (day ? { day } : null);

function contactsCell({ person, language }: Source, channel: OtherContact['channel']): string {
  return person.otherContacts
    .filter((contact) => contact.channel === channel)
    .map(
      ({ address, kind }) =>
        (kind ? `${CONTACT_KIND_NAMES[kind][language]}: ` : '') + (channel === 'phone' ? phoneCell(address) : address),
    )
    .join('; ');
}

function gradeCell({ person, language, today }: Source): ExportCell {
  const grade = gradeOf(person.graduationYear, today);
  if (grade === null || grade > 0) return grade;
  return (grade === 0 ? { en: 'Kindergarten', es: 'Kínder' } : { en: 'Preschool', es: 'Preescolar' })[language];
}

/** "Membership" alone is the status. */
const MEMBERSHIP: Bilingual = { en: 'Membership Date', es: 'Fecha de membresía' };

const milestoneColumns = MILESTONE_KINDS.map((kind): Definition => {
  const { en, es } = kind === 'membership' ? MEMBERSHIP : MILESTONE_NAMES[kind];
  const cell = ({ person, language }: Source): ExportCell => {
    const text = milestonesCell(
      person.milestones.filter((each) => each.kind === kind),
      yesOrNo(true, language),
    );
    return /^[\d-]+$/.test(text) ? { day: text } : text;
  };
  return [kind, en, es, cell];
});

/** The staff's notes are never exported. Programs may go by a column's place, so a new one goes last. */
const DEFINITIONS: Definition[] = [
  ['firstName', 'First Name', 'Nombre', ({ person }) => person.firstName],
  ['lastName', 'Last Name', 'Apellidos', ({ person }) => person.lastName],
  ['nickname', 'Nickname', 'Apodo', ({ person }) => person.nickname],
  ['email', 'Email', 'Correo electrónico', ({ person }) => person.email],
  ['phone', 'Phone', 'Teléfono', ({ person }) => phoneCell(person.phone)],
  ['birthDate', 'Birthdate', 'Fecha de nacimiento', ({ person, language }) => birthdayCell(person.birthDate, language)],
  ['status', 'Status', 'Membresía', ({ person, language }) => STATUSES[person.status][language]],
  ['language', 'Language', 'Idioma', ({ person }) => ({ en: 'English', es: 'Español' })[person.language]],
  ['isChild', 'Child', 'Menor de edad', ({ person, language }) => yesOrNo(person.isChild, language)],
  ['tags', 'Tags', 'Etiquetas', ({ person }) => tagsCell(person.tags)],
  ['household', 'Household', 'Hogar', ({ household }) => household?.name],
  ['street', 'Street', 'Dirección', ({ household }) => household?.street],
  ['city', 'City', 'Ciudad', ({ household }) => household?.city],
  ['region', 'State', 'Estado', ({ household }) => household?.region],
  ['postalCode', 'ZIP', 'Código postal', ({ household }) => household?.postalCode],
  ['wantsEmail', 'Receives Email', 'Recibe correos', ({ person, language }) => yesOrNo(person.wantsEmail, language)],
  [
    'wantsTexts',
    'Agreed to Texts',
    'Aceptó mensajes de texto',
    ({ person, language }) => yesOrNo(person.wantsTexts, language),
  ],
  ['personId', 'Person ID', 'ID de persona', ({ person }) => person.id],
  ['householdId', 'Household ID', 'ID de hogar', ({ household }) => household?.id],
  ['suffix', 'Suffix', 'Sufijo', ({ person }) => person.suffix],
  [
    'isOrganization',
    'Is Organization',
    'Es organización',
    ({ person, language }) => yesOrNo(person.isOrganization, language),
  ],
  ['gender', 'Gender', 'Sexo', ({ person: { gender }, language }) => gender && GENDER_NAMES[gender][language]],
  [
    'maritalStatus',
    'Marital Status',
    'Estado civil',
    ({ person: { maritalStatus }, language }) => maritalStatus && MARITAL_STATUS_NAMES[maritalStatus][language],
  ],
  [
    'anniversary',
    'Anniversary',
    'Aniversario de bodas',
    ({ person, language }) => birthdayCell(person.anniversary, language),
  ],
  ['grade', 'Grade', 'Grado', gradeCell],
  ['graduationYear', 'Graduation Year', 'Año de graduación', ({ person }) => person.graduationYear],
  ['diedOn', 'Date of Death', 'Fecha de fallecimiento', ({ person }) => dayCell(person.diedOn)],
  [
    'phoneKind',
    'Phone Type',
    'Tipo de teléfono',
    ({ person: { phoneKind }, language }) => phoneKind && CONTACT_KIND_NAMES[phoneKind][language],
  ],
  ['otherPhones', 'Other Phones', 'Otros teléfonos', (source) => contactsCell(source, 'phone')],
  ['otherEmails', 'Other Emails', 'Otros correos', (source) => contactsCell(source, 'email')],
  [
    'refusesTexts',
    'Do Not Text',
    'No enviar mensajes de texto',
    ({ textAnswer, language }) => (textAnswer?.isGranted === false ? yesOrNo(true, language) : null),
  ],
  ['consentSource', 'Text Consent Source', 'Origen del consentimiento', ({ textAnswer }) => textAnswer?.note],
  ['consentDate', 'Text Consent Date', 'Fecha del consentimiento', ({ textAnswer }) => dayCell(textAnswer?.givenOn)],
  ['greeting', 'Household Greeting', 'Saludo del hogar', ({ household }) => household?.greeting],
  ...milestoneColumns,
  ['formerIds', 'Former IDs', 'ID anteriores', ({ person }) => person.formerIds.join('; ')],
  ['allergies', 'Allergies', 'Alergias', ({ person }) => person.allergies],
  ['medicalNotes', 'Medical Notes', 'Notas médicas', ({ person }) => person.medicalNotes],
  [
    'backgroundCheckedOn',
    'Background Check',
    'Verificación de antecedentes',
    ({ person }) => dayCell(person.backgroundCheckedOn),
  ],
  [
    'backgroundCheckExpiresOn',
    'Background Check Expires',
    'Vencimiento de antecedentes',
    ({ person }) => dayCell(person.backgroundCheckExpiresOn),
  ],
];

const COLUMNS = DEFINITIONS.map(([field, en, es, cell]): RecordColumn => ({ field, label: { en, es }, cell }));

function customColumn(field: CustomField): RecordColumn {
  return {
    field: `custom:${field.id}`,
    label: { en: inLanguage(field.name, 'en'), es: inLanguage(field.name, 'es') },
    heading: { en: declaration(field, 'en'), es: declaration(field, 'es') },
    cell({ person, language }) {
      const value = person.customValues[field.id];
      if (value === undefined) return null;
      if (field.type === 'number') return Number(value);
      return field.type === 'date' ? { day: value } : spellCustomValue(field, value, language);
    },
  };
}

/** Those that a holder of these scopes may see. `fields` are already theirs. */
export function recordColumns(holder: { scopes: readonly Scope[] }, fields: CustomField[]): RecordColumn[] {
  const scopes: Record<string, Scope | undefined> = DETAIL_SCOPES;
  return [...COLUMNS.filter(({ field }) => can(holder, scopes[field] ?? 'admin:people')), ...fields.map(customColumn)];
}

/** For a reader. Dates are spelled out, so that a swapped day and month is seen at once. */
export function spellCell({ cell }: RecordColumn, source: Source): string {
  const value = cell(source) ?? '';
  return typeof value === 'object' ? spellBirthDate(value.day, source.language) : String(value);
}

export function spellDetail(
  detail: Detail,
  person: KnownPerson,
  { language, today }: Pick<Source, 'language' | 'today'>,
): string {
  const column = COLUMNS.find(({ field }) => field === detail);
  return column ? spellCell(column, { person, language, today }) : '';
}
