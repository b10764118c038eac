import { randomUUID } from 'node:crypto';
import { AUDIENCE_SCOPES, DETAIL_SCOPES, readCustomValue, type CustomField } from '#modules/people';
import { can, type Scope } from '#platform/access/actor.ts';
import type { Column } from '#platform/files/spreadsheet/columns.ts';
import { readDate } from '#platform/files/spreadsheet/dates.ts';
import { eachInTurns } from '#platform/files/spreadsheet/pace.ts';
import { rowProblems, type RowProblem } from '#platform/files/spreadsheet/problems.ts';
import type { Table } from '#platform/files/spreadsheet/table.ts';
import { attempt, isBlankMark, readYesOrNo, yesOrNoIn } from '#platform/files/spreadsheet/values.ts';
import { fold } from '#platform/text/fold.ts';
import { LANGUAGES, type Bilingual, type Language } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';
import { transferErrors } from '../errors.ts';
import { audiencesOfColumn, audiencesOfHeading } from './guards.ts';
import { readDay, type Calendar } from './person-values.ts';
import { NEW_FIELD, type PersonField } from './vocabulary.ts';

/** What whoever imports may see. */
export interface Access {
  scopes: readonly Scope[];
  fields: CustomField[];
  hiddenFields: CustomField[];
}

export interface CustomColumn {
  column: Column<PersonField>;
  field: CustomField;
}

type Definition = Pick<CustomField, 'name' | 'type' | 'audience' | 'choices'>;

export const FIELD_SCOPES: Record<string, Scope | undefined> = {
  ...DETAIL_SCOPES,
  backgroundCheckCleared: 'admin:screening',
};

const LONGEST_NAME = 80;
const LONGEST_CHOICES = 1000;

const TYPES: Record<CustomField['type'], Bilingual> = {
  text: { en: 'text', es: 'texto' },
  number: { en: 'number', es: 'número' },
  date: { en: 'date', es: 'fecha' },
  yesNo: { en: 'yes or no', es: 'sí o no' },
  choice: { en: 'choice', es: 'opción' },
};

const AUDIENCES: Record<CustomField['audience'], Bilingual> = {
  self: { en: 'person', es: 'persona' },
  office: { en: 'office', es: 'oficina' },
  medical: { en: 'medical', es: 'médico' },
  screening: { en: 'background checks', es: 'antecedentes' },
  pastoral: { en: 'pastors', es: 'pastores' },
  giving: { en: 'treasurer', es: 'tesorería' },
  administrators: { en: 'administrators', es: 'administradores' },
};

const inBoth = ({ en, es }: Translation): string => (en && es ? `${en} | ${es}` : en || es);

function fromBoth(text: string, language: Language): Translation {
  const [en = '', es, more] = text.split(' | ').map((part) => part.trim());
  return es && !more ? { en, es } : { en: '', es: '', [language]: text.trim() };
}

/** A heading that says enough for another site to make the field again: `Size | Talla [choice, office: S; M]`. */
export function declaration({ name, type, audience, choices }: Definition, language: Language): string {
  const labels = choices.map(({ label }) => inBoth(label)).join('; ');
  const listed = labels && labels.length <= LONGEST_CHOICES ? `: ${labels}` : '';
  return `${inBoth(name)} [${TYPES[type][language]}, ${AUDIENCES[audience][language]}${listed}]`;
}

export function readDeclaration(heading: string): Definition | undefined {
  const [, name, typeWord = '', audienceWord = '', labels] =
    /^(.{1,170}?) \[([^,[]+), ([^:\]]+)(?:: (.+))?\]$/.exec(heading) ?? [];
  for (const language of name ? LANGUAGES : []) {
    const named = <Key extends string>(words: Record<Key, Bilingual>, word: string): Key | undefined =>
      (Object.keys(words) as Key[]).find((key) => fold(words[key][language]) === fold(word));
    const [type, audience] = [named(TYPES, typeWord), named(AUDIENCES, audienceWord)];
    const choices = labels?.split('; ').map((label) => ({ id: randomUUID(), label: fromBoth(label, language) })) ?? [];
    if (name && type && audience) return { name: fromBoth(name, language), type, audience, choices };
  }
  return undefined;
}

export function fieldHeaded(heading: string, fields: CustomField[]): CustomField | undefined {
  const declared = readDeclaration(heading)?.name;
  const names = (declared ? [declared.en, declared.es] : [heading.slice(0, LONGEST_NAME).trim()]).map(fold);
  return fields.find(({ name }) => LANGUAGES.some((each) => name[each] && names.includes(fold(name[each]))));
}

type Contents = Pick<Column<PersonField>, 'heading' | 'sensitiveWords'>;

/** Whom the column is for. The church has already judged what the name of a field of its own implies. */
function audiencesOf({ heading, sensitiveWords }: Contents, own?: CustomField): CustomField['audience'][] {
  const declared = readDeclaration(heading)?.audience;
  if (declared) return own ? [] : [declared];
  const judged = own ? audiencesOfHeading(heading) : [];
  return audiencesOfColumn(heading, sensitiveWords).filter((audience) => !judged.includes(audience));
}

const isOpen = (audience: CustomField['audience']): boolean => AUDIENCE_SCOPES[audience] === 'admin:people';

/** Whether the whole office would see there what it should not. */
export function isTooOpen(field: CustomField, column: Contents): boolean {
  return isOpen(field.audience) && !audiencesOf(column, field).every(isOpen);
}

export function isWithheld(column: Contents, access: Access): boolean {
  const own = fieldHeaded(column.heading, access.fields);
  if (!own && fieldHeaded(column.heading, access.hiddenFields)) return true;
  return audiencesOf(column, own).some((audience) => !can(access, AUDIENCE_SCOPES[audience]));
}

/** Says of each private column where it ends up. */
export function privacyProblems(table: Table<PersonField>, custom: CustomColumn[], added: CustomField[]): RowProblem[] {
  return table.columns.flatMap((column) => {
    const { heading, field, values, sensitiveWords } = column;
    const own = custom.find((each) => each.column === column)?.field;
    const isNew = own !== undefined && added.includes(own);
    const isPrivate = values.length > 0 && !readDeclaration(heading) && audiencesOf(column).length > 0;
    const tell = (raise: typeof transferErrors.IMPORT_PRIVATE_COLUMN): RowProblem[] =>
      rowProblems(table.headingRow || 1, 'worthChecking', raise(), heading);
    if (!isPrivate) return [];
    if (!field || isNew) return tell(transferErrors.IMPORT_PRIVATE_COLUMN);
    const isExposed = own ? isTooOpen(own, column) : sensitiveWords.length > 0 && !(field in FIELD_SCOPES);
    return isExposed ? tell(transferErrors.IMPORT_PRIVATE_IN_OPEN_FIELD) : [];
  });
}

/** The narrowest that holds every value. A number with a leading zero is a code, and stays text. */
function typeOf(values: string[]): CustomField['type'] {
  const all = (test: (value: string) => unknown): boolean => values.length > 0 && values.every(test);
  if (all((value) => yesOrNoIn(value) !== undefined) && !all((value) => value === '1')) return 'yesNo';
  if (all((value) => /^-?(0|[1-9]\d{0,8})(\.\d\d?)?$/.test(value))) return 'number';
  const isDay = (value: string): unknown =>
    /\D/.test(value) &&
    ['monthFirst', 'dayFirst'].some((order) =>
      attempt((text) => readDate(text, order as 'dayFirst', '2999').year, value),
    );
  return all(isDay) ? 'date' : 'text';
}

async function define(column: Column<PersonField>, table: Table<PersonField>, access: Access): Promise<Definition> {
  const { index, heading } = column;
  const declared = readDeclaration(heading);
  if (declared && (declared.type !== 'choice' || declared.choices.length > 0)) return declared;
  const values = new Set<string>();
  await eachInTurns(table.rows, ({ cells }) => void values.add(cells[index] ?? ''));
  const filled = [...values].filter((value) => !isBlankMark(value));
  const [audience = 'office', another] = audiencesOf(column);
  return {
    name: declared?.name ?? { en: '', es: '', [table.language]: heading.slice(0, LONGEST_NAME).trim() },
    type: typeOf(filled),
    audience: another && can(access, 'admin:*') ? 'administrators' : audience,
    choices: [],
  };
}

/** The columns of the church's own fields, and the fields that the import has to add for them. */
export async function customColumns(
  table: Table<PersonField>,
  access: Access,
): Promise<{ columns: CustomColumn[]; added: CustomField[] }> {
  const columns: CustomColumn[] = [];
  const added: CustomField[] = [];
  for (const column of table.columns) {
    let field = access.fields.find(({ id }) => column.field === `custom:${id}`);
    if (column.field === NEW_FIELD) {
      field = fieldHeaded(column.heading, [...access.fields, ...added]);
      if (!field) {
        field = { ...(await define(column, table, access)), id: randomUUID(), version: 1, createdAt: new Date() };
        added.push(field);
      }
    }
    if (field) columns.push({ column, field });
  }
  return { columns, added };
}

export function readCustomCell(field: CustomField, value: string, calendar: Calendar): string {
  if (field.type === 'yesNo') return String(readYesOrNo(value));
  return readCustomValue(field, field.type === 'date' ? readDay(value, calendar, { mayBeAhead: true }) : value);
}
