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
  ORGANIZATION_UNNAMED: { en: 'Enter the organization’s name.', es: 'Escriba el nombre de la organización.' },
  DAY_IN_FUTURE: { en: 'This date is in the future.', es: 'Esta fecha está en el futuro.' },
  DIED_BEFORE_BIRTH: {
    en: 'The date of death is before the birth date.',
    es: 'La fecha de fallecimiento es anterior a la de nacimiento.',
  },
  CHECK_EXPIRES_FIRST: {
    en: 'The check cannot expire before the day it was made.',
    es: 'La verificación no puede vencer antes del día en que se hizo.',
  },
  INVALID_NUMBER: { en: 'Enter a number such as 12 or 3.5.', es: 'Escriba un número como 12 o 3.5.' },
  INVALID_YES_NO: { en: 'Answer yes or no.', es: 'Responda sí o no.' },
  INVALID_CHOICE: { en: 'This is not one of the field’s choices.', es: 'Esta no es una de las opciones del campo.' },
  FIELD_NAME_TAKEN: { en: 'Another field has this name.', es: 'Ya hay otro campo con este nombre.' },
  FIELD_NEEDS_CHOICES: { en: 'Add at least one choice.', es: 'Agregue al menos una opción.' },
  FIELD_TYPE_IN_USE: {
    en: 'Some records have this field filled in, so its kind cannot change. Add another field instead.',
    es: 'Algunas fichas ya tienen este campo lleno, así que su tipo no puede cambiar. Mejor agregue otro campo.',
  },
  CHOICE_REPEATED: { en: 'This choice is already listed.', es: 'Esta opción ya está en la lista.' },
  CHOICE_IN_USE: {
    en: '“{choice}” is still in use (records: {count}). Change those first, or rename it.',
    es: '«{choice}» sigue en uso (fichas: {count}). Cámbielas primero, o cambie el nombre de la opción.',
  },
  NOT_OF_HOUSEHOLD: {
    en: 'Someone whom you chose no longer lives in this household.',
    es: 'Alguien a quien eligió ya no vive en este hogar.',
  },
  CONSENT_NEEDS_PHONE: { en: 'Add a phone number first.', es: 'Primero agregue un número de teléfono.' },
  CONSENT_HOME_PHONE: {
    en: 'A home phone takes no texts. Make a mobile their main phone first.',
    es: 'Un teléfono de casa no recibe textos. Primero ponga un celular como teléfono principal.',
  },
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
  MERGE_OF_TWO_KINDS: {
    en: 'One record is a person and the other an organization. If both are the same, first correct the one that is wrong.',
    es: 'Una ficha es de una persona y la otra de una organización. Si son la misma, corrija primero la que esté mal.',
  },
  SAME_PERSON: { en: 'Choose two different people.', es: 'Elija a dos personas distintas.' },
});
