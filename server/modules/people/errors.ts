import { defineErrors } from '../../platform/errors.ts';

export const peopleErrors = defineErrors({
  PERSON_UNNAMED: {
    en: 'Enter a name, or at least an email address or phone.',
    es: 'Escriba un nombre o, al menos, un correo electrónico o teléfono.',
  },
  INVALID_BIRTH_DATE: {
    en: 'Enter a real month and day. The year is optional, and has four digits.',
    es: 'Indique un mes y un día válidos. El año es opcional y lleva cuatro dígitos.',
  },
  BIRTH_DATE_IN_FUTURE: { en: 'This birth date is in the future.', es: 'Esta fecha de nacimiento está en el futuro.' },
  CONSENT_NEEDS_PHONE: { en: 'Add a phone number first.', es: 'Primero agregue un número de teléfono.' },
  CONSENT_STOPPED_BY_TEXT: {
    en: 'They texted STOP, so only they can undo it, by texting START.',
    es: 'Esta persona envió ALTO o STOP; solo ella puede deshacerlo, enviando START.',
  },
  SAME_PERSON: { en: 'Choose two different people.', es: 'Elija a dos personas distintas.' },
  PERSON_MUST_BE_KEPT: {
    en: 'The church has to keep records that name this person. Mark them inactive instead.',
    es: 'La iglesia debe conservar registros a nombre de esta persona. Márquela como inactiva.',
  },
});
