import { parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Bilingual, Language } from '#platform/text/locale.ts';
import type { Happening } from './entities/history-entry.ts';
import type { ContactKind, Gender, MaritalStatus, Milestone, PersonStatus } from './entities/person.ts';
import type { MergedDetail, SetAside } from './merging.ts';

export const STATUSES: Record<PersonStatus, Bilingual> = {
  visitor: { en: 'Visitor', es: 'Visitante' },
  regular: { en: 'Regular attender', es: 'Asistente habitual' },
  member: { en: 'Member', es: 'Miembro' },
  inactive: { en: 'Inactive', es: 'Inactivo' },
  deceased: { en: 'Deceased', es: 'Fallecido' },
};

export const GENDER_NAMES: Record<Gender, Bilingual> = {
  female: { en: 'Female', es: 'Mujer' },
  male: { en: 'Male', es: 'Hombre' },
};

export const MARITAL_STATUS_NAMES: Record<MaritalStatus, Bilingual> = {
  single: { en: 'Single', es: 'Soltero/a' },
  married: { en: 'Married', es: 'Casado/a' },
  widowed: { en: 'Widowed', es: 'Viudo/a' },
  divorced: { en: 'Divorced', es: 'Divorciado/a' },
  separated: { en: 'Separated', es: 'Separado/a' },
};

export const CONTACT_KIND_NAMES: Record<ContactKind, Bilingual> = {
  mobile: { en: 'Mobile', es: 'Celular' },
  home: { en: 'Home', es: 'Casa' },
  work: { en: 'Work', es: 'Trabajo' },
};

export const MILESTONE_NAMES: Record<Milestone['kind'], Bilingual> = {
  baptism: { en: 'Baptism', es: 'Bautismo' },
  dedication: { en: 'Dedication', es: 'Presentación' },
  membership: { en: 'Membership', es: 'Membresía' },
  wedding: { en: 'Wedding', es: 'Boda' },
  funeral: { en: 'Funeral', es: 'Funeral' },
};

const DETAILS: Record<MergedDetail, Bilingual> = {
  firstName: { en: 'First name', es: 'Nombre' },
  lastName: { en: 'Last name', es: 'Apellidos' },
  suffix: { en: 'Suffix', es: 'Sufijo' },
  gender: { en: 'Gender', es: 'Sexo' },
  maritalStatus: { en: 'Marital status', es: 'Estado civil' },
  anniversary: { en: 'Anniversary', es: 'Aniversario de bodas' },
  graduationYear: { en: 'Finishes high school in', es: 'Termina la preparatoria en' },
  diedOn: { en: 'Date of death', es: 'Fecha de fallecimiento' },
  nickname: { en: 'Goes by', es: 'Le dicen' },
  email: { en: 'Email', es: 'Correo electrónico' },
  phone: { en: 'Phone', es: 'Teléfono' },
  birthDate: { en: 'Birthday', es: 'Cumpleaños' },
  status: { en: 'Status', es: 'Estado' },
  language: { en: 'Language', es: 'Idioma' },
  household: { en: 'Household', es: 'Hogar' },
};

export const RECORD_CREATED: Bilingual = {
  en: 'Added to the church’s records',
  es: 'Se agregó al registro de la iglesia',
};

export function spellBirthDate(birthDate: string, language: Language): string {
  const year = birthDate.startsWith('--') ? undefined : 'numeric';
  const noon = new Date(`${birthDate.replace(/^-/, '2000')}T12:00:00Z`);
  return noon.toLocaleDateString(`${language}-US`, { year, month: 'long', day: 'numeric', timeZone: 'UTC' });
}

export function describeSetAside({ detail, value }: SetAside, language: Language): string {
  const spellings: Partial<Record<MergedDetail, () => string | undefined>> = {
    status: () => STATUSES[value as PersonStatus][language],
    language: () => (value === 'es' ? { en: 'Spanish', es: 'Español' } : { en: 'English', es: 'Inglés' })[language],
    gender: () => GENDER_NAMES[value as Gender][language],
    maritalStatus: () => MARITAL_STATUS_NAMES[value as MaritalStatus][language],
    anniversary: () => spellBirthDate(value, language),
    diedOn: () => spellBirthDate(value, language),
    birthDate: () => spellBirthDate(value, language),
    phone: () => (value.startsWith('+1') ? parsePhoneNumberFromString(value)?.formatNational() : value),
  };
  return `${DETAILS[detail][language]}: ${spellings[detail]?.() ?? value}`;
}

export function happeningTitle(happening: Happening): Bilingual {
  if (happening.kind === 'merge') {
    return { en: `Merged with the record of ${happening.name}`, es: `Se combinó con la ficha de ${happening.name}` };
  }
  const { en, es } = STATUSES[happening.status];
  return { en: `New status: ${en}`, es: `Nuevo estado: ${es}` };
}
