import { parsePhoneNumberFromString } from 'libphonenumber-js';
import { churchDetails } from '#modules/church';
import { spellBirthDate, STATUSES, type PersonStatus } from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import type { Context } from '#platform/context.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import {
  exportFile,
  type ExportCell,
  type ExportedFile,
  type FileFormat,
} from '#platform/files/spreadsheet/write-file.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';
import { knownHouseholds, knownPeople, type KnownHousehold, type KnownPerson } from '../queries/people.ts';

interface Source {
  person: KnownPerson;
  household?: KnownHousehold;
  language: Language;
}

const TITLE: Bilingual = { en: 'People', es: 'Personas' };

const yesOrNo = (value: boolean, language: Language): string => (value ? { en: 'Yes', es: 'Sí' }[language] : 'No');

/** As dialled from the United States: Excel would take a leading plus sign for a formula. */
function phoneCell(phone: string | null): ExportCell {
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

/** Notes of any kind are never exported. */
const COLUMNS: [en: string, es: string, cell: (source: Source) => ExportCell | undefined][] = [
  ['First Name', 'Nombre', ({ person }) => person.firstName],
  ['Last Name', 'Apellidos', ({ person }) => person.lastName],
  ['Nickname', 'Apodo', ({ person }) => person.nickname],
  ['Email', 'Correo electrónico', ({ person }) => person.email],
  ['Phone', 'Teléfono', ({ person }) => phoneCell(person.phone)],
  ['Birthdate', 'Fecha de nacimiento', ({ person, language }) => birthdayCell(person.birthDate, language)],
  ['Status', 'Membresía', ({ person, language }) => STATUSES[person.status][language]],
  ['Language', 'Idioma', ({ person }) => ({ en: 'English', es: 'Español' })[person.language]],
  ['Child', 'Menor de edad', ({ person, language }) => yesOrNo(person.isChild, language)],
  ['Tags', 'Etiquetas', ({ person }) => tagsCell(person.tags)],
  ['Household', 'Hogar', ({ household }) => household?.name],
  ['Street', 'Dirección', ({ household }) => household?.street],
  ['City', 'Ciudad', ({ household }) => household?.city],
  ['State', 'Estado', ({ household }) => household?.region],
  ['ZIP', 'Código postal', ({ household }) => household?.postalCode],
  ['Receives Email', 'Recibe correos', ({ person, language }) => yesOrNo(person.wantsEmail, language)],
  ['Agreed to Texts', 'Aceptó mensajes de texto', ({ person, language }) => yesOrNo(person.wantsTexts, language)],
  ['Person ID', 'ID de persona', ({ person }) => person.id],
  ['Household ID', 'ID de hogar', ({ household }) => household?.id],
];

export async function exportPeople(
  ctx: Context,
  format: FileFormat,
  status?: PersonStatus | null,
): Promise<ExportedFile> {
  const { language } = ctx;
  const people = (await knownPeople(ctx)).filter((person) => !status || person.status === status);
  const households = await knownHouseholds(ctx);
  const rows: ExportCell[][] = [];
  await eachInTurns(people, (person) => {
    const source = { person, household: households.get(person.householdId), language };
    rows.push(COLUMNS.map(([, , cell]) => cell(source) || null));
  });
  const headings = COLUMNS.map(([en, es]) => ({ en, es })[language]);
  const today = ctx.now.toLocaleDateString('sv-SE', { timeZone: (await churchDetails(ctx)).timeZone });
  const title = TITLE[language];
  const file = await exportFile(`${title.toLowerCase()}-${today}`, { title, headings, rows }, format);
  await audit(ctx, file.name, { people: rows.length });
  return file;
}
