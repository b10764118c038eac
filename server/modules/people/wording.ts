import { parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Bilingual, Language } from '#platform/text/locale.ts';
import type { Happening } from './entities/milestone.ts';
import type { PersonStatus } from './entities/person.ts';
import type { MergedDetail, SetAside } from './merging.ts';

export const STATUSES: Record<PersonStatus, Bilingual> = {
  visitor: { en: 'Visitor', es: 'Visitante' },
  regular: { en: 'Regular attender', es: 'Asistente habitual' },
  member: { en: 'Member', es: 'Miembro' },
  inactive: { en: 'Inactive', es: 'Inactivo' },
  deceased: { en: 'Deceased', es: 'Fallecido' },
};

const DETAILS: Record<MergedDetail, Bilingual> = {
  firstName: { en: 'First name', es: 'Nombre' },
  lastName: { en: 'Last name', es: 'Apellidos' },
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
    language: () => (value === 'es' ? 'Español' : 'English'),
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
