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
  NO_ADDRESS_FOR_REPLY: {
    en: 'Choose a way of answering for which this person gave an address.',
    es: 'Elija un medio para el cual esta persona haya dado sus datos.',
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
