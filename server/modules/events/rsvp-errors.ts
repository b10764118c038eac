import { defineErrors } from '#platform/errors.ts';

export const rsvpErrors = defineErrors({
  RSVP_CLOSED: {
    en: 'RSVPs for this date are closed. Please call the church if you would still like to come.',
    es: 'Las inscripciones para esta fecha ya cerraron. Si aún desea venir, llame a la iglesia.',
  },
  RSVP_NOT_TAKEN: { en: 'This event does not take RSVPs.', es: 'Este evento no requiere inscripción.' },
  RSVP_FULL: { en: 'There are no seats left.', es: 'Ya no quedan lugares.' },
  RSVP_TOO_FEW_SEATS: {
    en: 'There are not enough seats for everyone. Seats left: {left}.',
    es: 'No hay lugares suficientes para todos. Lugares disponibles: {left}.',
  },
  RSVP_NOT_ACCEPTED: {
    en: 'We could not accept this form. Remove any web links and try again, or call the church.',
    es: 'No pudimos aceptar este formulario. Quite los enlaces y vuelva a intentarlo, o llame a la iglesia.',
  },
  RSVP_IS_CANCELLED: { en: 'This RSVP has been cancelled.', es: 'Esta inscripción se canceló.' },
  RSVP_IS_OVER: {
    en: 'This can no longer be changed here. Please call the church.',
    es: 'Esto ya no se puede cambiar aquí. Por favor, llame a la iglesia.',
  },
  RSVP_NOT_CONFIRMED: { en: 'Give them a seat first.', es: 'Primero asígneles un lugar.' },
  RSVP_ALREADY_MADE: {
    en: '{name} is already signed up for this date.',
    es: '{name} ya se inscribió para esta fecha.',
  },
  RSVP_NOTHING_TO_PAY: { en: 'There is nothing to pay now.', es: 'No hay nada que pagar por ahora.' },
  RSVP_UNKNOWN_CHOICE: { en: 'Pick one of the choices.', es: 'Elija una de las opciones.' },
  RSVP_NO_ONE_TO_MESSAGE: {
    en: 'No one on this list has an email address or a phone number.',
    es: 'Nadie en esta lista tiene correo electrónico ni teléfono.',
  },
});
