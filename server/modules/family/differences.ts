import {
  CONTACT_KIND_NAMES,
  GENDER_NAMES,
  gradeName,
  gradeOf,
  spellBirthDate,
  spellCustomValue,
  type CustomField,
  type Household,
  type OtherContact,
  type Person,
} from '#modules/people';
import { inEachLanguage, type Bilingual, type Language } from '#platform/text/locale.ts';
import { shownPhone } from '#platform/text/phone.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Difference } from './entities/detail-change.ts';

export type Address = Pick<Household, 'street' | 'city' | 'region' | 'postalCode'>;

interface Detail<Row> extends Pick<Difference, 'label' | 'guard'> {
  spell: (row: Partial<Row>, language: Language) => string | null | undefined;
}

export const otherPhones = ({ otherContacts = [] }: Partial<Person>): OtherContact[] =>
  otherContacts.filter(({ channel }) => channel === 'phone');

function spellPhone({ address, kind }: OtherContact, language: Language): string {
  const number = shownPhone(address);
  return kind ? `${number} (${CONTACT_KIND_NAMES[kind][language]})` : number;
}

function personDetails(fields: CustomField[], today: string): Detail<Person>[] {
  return [
    {
      label: { en: 'Name', es: 'Nombre' },
      spell: ({ firstName = '', lastName = '' }) => `${firstName} ${lastName}`.trim(),
    },
    { label: { en: 'Goes by', es: 'Le dicen' }, spell: ({ nickname }) => nickname },
    {
      label: { en: 'Birthday', es: 'Cumpleaños' },
      spell: ({ birthDate }, language) => birthDate && spellBirthDate(birthDate, language),
    },
    {
      label: { en: 'Other phones', es: 'Otros teléfonos' },
      spell: (person, language) =>
        otherPhones(person)
          .map((each) => spellPhone(each, language))
          .join(', '),
    },
    { label: { en: 'Gender', es: 'Sexo' }, spell: ({ gender }, language) => gender && GENDER_NAMES[gender][language] },
    {
      label: { en: 'School', es: 'Escuela' },
      spell({ graduationYear = null }, language) {
        const grade = gradeOf(graduationYear, today);
        return grade === null ? null : gradeName(grade)[language];
      },
    },
    { label: { en: 'Allergies', es: 'Alergias' }, guard: 'allergies', spell: ({ allergies }) => allergies },
    ...fields.map((field): Detail<Person> => ({
      label: inEachLanguage((language) => inLanguage(field.name, language)),
      guard: field.id,
      spell({ customValues }, language) {
        const value = customValues?.[field.id];
        return value && spellCustomValue(field, value, language);
      },
    })),
  ];
}

function compare<Row>(details: Detail<Row>[], old: Partial<Row>, now: Partial<Row>): Difference[] {
  return details.flatMap(({ spell, ...detail }) => {
    const [before = null, after = null] = [old, now].map((row) =>
      spell(row, 'en') ? inEachLanguage((language) => spell(row, language) ?? '') : null,
    );
    return before?.en === after?.en ? [] : { ...detail, before, after };
  });
}

/** Among the details that a family may change. `before` is empty for a new record. */
export function personDifferences(
  before: Partial<Person>,
  after: Partial<Person>,
  fields: CustomField[],
  today: string,
): Difference[] {
  return compare(personDetails(fields, today), before, after);
}

const ADDRESSES = {
  here: { en: 'Address', es: 'Dirección' },
  movedAlone: { en: 'Address (moved out alone)', es: 'Dirección (se mudó sin los demás)' },
};

export function addressDifferences(before: Partial<Address>, after: Address, movesAlone: boolean): Difference[] {
  const spell = ({ street, city, region, postalCode }: Partial<Address>): string =>
    [street, city, [region, postalCode].filter(Boolean).join(' ')].filter(Boolean).join(', ');
  return compare([{ label: ADDRESSES[movesAlone ? 'movedAlone' : 'here'], spell }], before, after);
}

const BEFORE: Bilingual = { en: 'before', es: 'antes' };
const BLANK: Bilingual = { en: 'blank', es: 'en blanco' };

export function describeDifference({ label, before, after }: Difference, language: Language): string {
  const now = `${label[language]}: ${(after ?? BLANK)[language]}`;
  return before ? `${now} (${BEFORE[language]}: ${before[language]})` : now;
}
