import {
  childCondition,
  CONTACT_KIND_NAMES,
  DETAIL_SCOPES,
  GENDER_NAMES,
  gradeName,
  graduationYearOf,
  LAST_GRADE,
  MARITAL_STATUS_NAMES,
  MILESTONE_NAMES,
  PRESCHOOL,
  STATUSES,
  tagsInUse,
} from '#modules/people';
import type { Scope } from '#platform/access/actor.ts';
import { optionsFrom, type Criterion, type Detail, type Option } from './criterion.ts';

type Declared = Omit<Detail, 'section'>;

const detail = (key: string, kind: Detail['kind'], value: string, en: string, es: string): Declared => ({
  key,
  kind,
  value,
  label: { en, es },
});

const isoDay = (column: string): string => `to_char(CAST(${column} AS timestamp), 'YYYY-MM-DD')`;

const withYear = (column: string): string => `CASE WHEN NOT starts_with(${column}, '-') THEN ${column} END`;

const ofLiving = (value: string): string => `CASE WHEN person.status <> 'deceased' THEN ${value} END`;

const LIVING_ONLY = { en: 'It is blank for those who have died.', es: 'Queda en blanco para quienes han fallecido.' };

/** As YYYYMMDD, two days differ by 10,000 for each whole year between them. */
function yearsSince(column: string, today: string): string {
  return ofLiving(`(${today.replaceAll('-', '')} - CAST(replace(${withYear(column)}, '-', '') AS integer)) / 10000`);
}

const GRADES: Option[] = Array.from({ length: LAST_GRADE - PRESCHOOL + 1 }, (_, index) => PRESCHOOL + index).map(
  (grade) => ({ value: String(grade), label: gradeName(grade) }),
);

function aboutPerson(today: string): Declared[] {
  const grade = `${LAST_GRADE} - (person.graduation_year - ${graduationYearOf(LAST_GRADE, today)})`;
  return [
    { ...detail('status', 'choice', 'person.status', 'Status', 'Estado'), options: optionsFrom(STATUSES) },
    { ...detail('gender', 'choice', 'person.gender', 'Gender', 'Sexo'), options: optionsFrom(GENDER_NAMES) },
    {
      ...detail('age', 'number', yearsSince('person.birth_date', today), 'Age', 'Edad'),
      hint: {
        en: 'It is blank without a year of birth, and for those who have died.',
        es: 'Queda en blanco sin el año de nacimiento, y para quienes han fallecido.',
      },
    },
    {
      ...detail('language', 'choice', 'person.language', 'Language', 'Idioma'),
      options: optionsFrom({ en: { en: 'English', es: 'Inglés' }, es: { en: 'Spanish', es: 'Español' } }),
    },
    {
      ...detail('tags', 'set', 'tag', 'Tags', 'Etiquetas'),
      // OFFSET 0 keeps the condition outside, so that it tests each tag once and not once for each person.
      through: (condition) => `person.tags && ARRAY(SELECT tag FROM (
        SELECT DISTINCT unnest(tags) AS tag FROM person WHERE tags <> '{}' OFFSET 0) used WHERE ${condition})`,
      isOpen: true,
      options: async (ctx) => (await tagsInUse(ctx)).map((tag) => ({ value: tag, label: { en: tag, es: tag } })),
    },
    {
      ...detail('birthday', 'yearly', ofLiving('right(person.birth_date, 5)'), 'Birthday', 'Cumpleaños'),
      hint: LIVING_ONLY,
    },
    detail('birthDate', 'date', withYear('person.birth_date'), 'Date of birth', 'Fecha de nacimiento'),
    {
      ...detail('maritalStatus', 'choice', 'person.marital_status', 'Marital status', 'Estado civil'),
      options: optionsFrom(MARITAL_STATUS_NAMES),
    },
    {
      ...detail(
        'anniversary',
        'yearly',
        ofLiving('right(person.anniversary, 5)'),
        'Anniversary',
        'Aniversario de bodas',
      ),
      hint: LIVING_ONLY,
    },
    detail('yearsMarried', 'number', yearsSince('person.anniversary', today), 'Years married', 'Años de matrimonio'),
    detail('isChild', 'yesNo', childCondition('person', `'${today}'`), 'Is a child', 'Es menor de edad'),
    {
      ...detail(
        'grade',
        'choice',
        `CASE WHEN ${grade} <= ${LAST_GRADE} THEN greatest(${PRESCHOOL}, ${grade}) END`,
        'Grade',
        'Grado escolar',
      ),
      options: () => GRADES,
    },
    detail('firstName', 'text', 'person.first_name', 'First name', 'Nombre'),
    detail('lastName', 'text', 'person.last_name', 'Last name', 'Apellidos'),
    detail('nickname', 'text', 'person.nickname', 'Goes by', 'Le dicen'),
    detail('suffix', 'text', 'person.suffix', 'Suffix', 'Sufijo'),
    detail('hasPhoto', 'yesNo', 'person.photo_id IS NOT NULL', 'Has a photo', 'Tiene foto'),
    detail('isOrganization', 'yesNo', 'person.is_organization', 'Is an organization', 'Es una organización'),
    detail('diedOn', 'date', isoDay('person.died_on'), 'Date of death', 'Fecha de fallecimiento'),
    detail(
      'addedOn',
      'date',
      isoDay('person.created_at AT TIME ZONE (SELECT time_zone FROM church)'),
      'Date added',
      'Fecha de registro',
    ),
    {
      ...detail('formerId', 'text', 'former_id', 'Id in the former system', 'Número en el sistema anterior'),
      through: (condition) =>
        `person.former_ids <> '{}' AND EXISTS (SELECT FROM unnest(person.former_ids) former_id WHERE ${condition})`,
    },
  ];
}

const ofHome = (key: string, column: string, en: string, es: string): Declared => ({
  ...detail(key, 'text', `home.${column}`, en, es),
  through: (condition) => `person.household_id IN (SELECT id FROM household home WHERE ${condition})`,
});

/** A United States number is compared without its country code. */
const phoneOf = (key: string, column: string, en: string, es: string): Declared => ({
  ...detail(key, 'text', `replace(replace(${column}, '+1', ''), '+', '')`, en, es),
  clean: (typed) => typed.replace(/^\+1|^1(?=(\D*\d){10}$)/, '').replace(/[\s()+.\p{Pd}]/gu, '') || typed,
});

const amongOtherContacts =
  (channel: string) =>
  (condition: string): string =>
    `person.other_contacts <> '[]' AND EXISTS (SELECT FROM jsonb_array_elements(person.other_contacts) other
      WHERE other->>'channel' = '${channel}' AND ${condition})`;

const CONTACT: Declared[] = [
  detail('email', 'text', 'person.email', 'Email', 'Correo electrónico'),
  phoneOf('phone', 'person.phone', 'Phone', 'Teléfono'),
  {
    ...detail('phoneKind', 'choice', 'person.phone_kind', 'Kind of phone', 'Tipo de teléfono'),
    options: optionsFrom(CONTACT_KIND_NAMES),
  },
  {
    ...detail('otherEmail', 'text', "(other->>'address')", 'Another email', 'Otro correo'),
    through: amongOtherContacts('email'),
  },
  {
    ...phoneOf('otherPhone', "other->>'address'", 'Another phone', 'Otro teléfono'),
    through: amongOtherContacts('phone'),
  },
  detail('wantsEmail', 'yesNo', 'person.wants_email', 'Accepts news by email', 'Acepta noticias por correo'),
  detail('wantsTexts', 'yesNo', 'person.wants_texts', 'Accepts news by text', 'Acepta noticias por texto'),
  ofHome('household', 'name', 'Household', 'Hogar'),
  ofHome('street', 'street', 'Street address', 'Calle y número'),
  ofHome('city', 'city', 'City', 'Ciudad'),
  ofHome('region', 'region', 'State', 'Estado (dirección)'),
  ofHome('postalCode', 'postal_code', 'ZIP code', 'Código postal'),
];

const hasChildren = (today: string): Declared =>
  detail(
    'hasChildren',
    'yesNo',
    `NOT ${childCondition('person', `'${today}'`)} AND person.household_id IN (SELECT household_id FROM person child
      WHERE ${childCondition('child', `'${today}'`)} AND status <> 'deceased' AND deleted_at IS NULL)`,
    'Is an adult with children at home',
    'Es adulto con menores en casa',
  );

const amongMilestones = (condition: string): string =>
  `person.milestones <> '[]' AND EXISTS (SELECT FROM jsonb_array_elements(person.milestones) milestone WHERE ${condition})`;

const MILESTONES: Declared[] = [
  {
    ...detail('milestones', 'set', "(milestone->>'kind')", 'Milestones', 'Momentos importantes'),
    through: amongMilestones,
    options: optionsFrom(MILESTONE_NAMES),
  },
  ...Object.entries(MILESTONE_NAMES).map(([kind, { en, es }]) => ({
    ...detail(`${kind}Date`, 'date', "(milestone->>'date')", `${en} date`, `Fecha de ${es.toLowerCase()}`),
    through: (condition: string) => amongMilestones(`milestone->>'kind' = '${kind}' AND ${condition}`),
  })),
  {
    ...detail('officiant', 'text', "(milestone->>'officiant')", 'Officiant', 'Quién ofició'),
    through: amongMilestones,
  },
  {
    ...detail('milestonePlace', 'text', "(milestone->>'place')", 'Place of a milestone', 'Lugar de la ceremonia'),
    through: amongMilestones,
  },
];

const CARE: Declared[] = [
  detail('allergies', 'text', 'person.allergies', 'Allergies', 'Alergias'),
  detail('medicalNotes', 'text', 'person.medical_notes', 'Medical notes', 'Notas médicas'),
  detail(
    'backgroundCheckedOn',
    'date',
    isoDay('person.background_checked_on'),
    'Background check',
    'Revisión de antecedentes',
  ),
  detail(
    'backgroundCheckExpiresOn',
    'date',
    isoDay('person.background_check_expires_on'),
    'Background check’s expiry',
    'Vencimiento de la revisión de antecedentes',
  ),
];

/** The record's own details. They are declared here because `people` is below this module. */
export function recordCriteria(today: string): Criterion[] {
  const sections = {
    person: aboutPerson(today),
    contact: [...CONTACT, hasChildren(today)],
    milestones: MILESTONES,
    care: CARE,
  };
  return Object.entries(sections).flatMap(([section, details]) =>
    details.map((each) => {
      const scope = (DETAIL_SCOPES as Record<string, Scope | undefined>)[each.key];
      return { ...each, section: section as Criterion['section'], scopes: scope && [scope] };
    }),
  );
}
