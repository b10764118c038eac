import { defineErrors } from '#platform/errors.ts';

export const inboxErrors = defineErrors({
  PHONE_NEEDED_FOR_CALL: {
    en: 'Give a phone number, so that a pastor can call you.',
    es: 'Escriba un teléfono para que un pastor pueda llamarle.',
  },
  SERVICE_NOT_OFFERED: {
    en: 'That service has begun or is no longer on the calendar. Choose another date.',
    es: 'Ese servicio ya comenzó o ya no está en el calendario. Elija otra fecha.',
  },
  ASSIGNEE_CANNOT_SEE: {
    en: 'Choose someone whose role includes this inbox.',
    es: 'Elija a alguien cuyo rol incluya esta bandeja.',
  },
  ASSIGNEE_NOT_PASTOR: {
    en: 'Only pastors see a confidential follow-up. Choose one of them.',
    es: 'Solo los pastores ven un seguimiento confidencial. Elija a uno de ellos.',
  },
  FOLLOW_UP_NOT_SPAM: {
    en: 'A follow-up cannot be spam. Mark it done, or delete it.',
    es: 'Un seguimiento no puede ser spam. Márquelo como atendido o elimínelo.',
  },
  AMOUNT_NOT_BENEVOLENCE: {
    en: 'Only a benevolence request has an amount.',
    es: 'Solo una solicitud de ayuda económica lleva una cantidad.',
  },
  TOO_MANY_TO_FOLLOW_UP: {
    en: 'Choose at most {limit} people at a time.',
    es: 'Elija un máximo de {limit} personas a la vez.',
  },
  REPLY_ADDRESS_HELD: {
    en: 'This address waits for confirmation. Confirm it first, or answer another way.',
    es: 'Este dato de contacto espera confirmación. Confírmelo primero o responda por otro medio.',
  },
  REPLY_ADDRESS_CHANGED: {
    en: 'This person’s address has just changed. Check where the message goes, and send it again.',
    es: 'Los datos de esta persona acaban de cambiar. Revise a dónde va el mensaje y vuelva a enviarlo.',
  },
  NO_ADDRESS_FOR_REPLY: {
    en: 'Choose a way of answering for which this person has an address.',
    es: 'Elija un medio para el cual tengamos los datos de esta persona.',
  },
  MEETING_IN_PAST: {
    en: 'That time has already passed. Choose a later one.',
    es: 'Esa hora ya pasó. Elija una posterior.',
  },
  MEETING_UNCHANGED: {
    en: 'The meeting already has this time and place.',
    es: 'La cita ya tiene esta hora y este lugar.',
  },
  MEETING_NOT_SET: { en: 'This meeting has no time to cancel.', es: 'Esta cita no tiene una hora que cancelar.' },
});
