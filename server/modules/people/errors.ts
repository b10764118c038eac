import { defineErrors } from '#platform/errors.ts';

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
  CONSENT_WITHDRAWN: {
    en: 'Texts to this number were turned off, so only its holder can turn them on: by texting HOME, or signed in with that phone.',
    es: 'Se cancelaron los textos a este número; solo quien lo tiene puede reactivarlos, enviando HOGAR o iniciando sesión con ese teléfono.',
  },
  CONSENT_UNSUBSCRIBED: {
    en: 'This address unsubscribed, so only its holder can undo that: from the same link, or signed in with it.',
    es: 'Este correo canceló su suscripción; solo quien lo tiene puede reactivarla, desde el mismo enlace o iniciando sesión con él.',
  },
  SAME_PERSON: { en: 'Choose two different people.', es: 'Elija a dos personas distintas.' },
});
