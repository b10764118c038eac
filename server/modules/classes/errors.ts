import { defineErrors } from '#platform/errors.ts';

export const classErrors = defineErrors({
  CLASS_FULL: {
    en: 'This term is full. Choose another, or call the church.',
    es: 'Este curso ya está lleno. Elija otro o llame a la iglesia.',
  },
  CLASS_CLOSED: { en: 'This term has no more meetings.', es: 'Este curso ya no tiene más reuniones.' },
  CLASS_ALREADY_COMPLETED: {
    en: 'This class has been completed, so its enrollment stays.',
    es: 'Esta clase ya se completó, así que la inscripción se conserva.',
  },
  CLASS_MEETING_TO_COME: {
    en: 'Attendance can be taken from the day of the meeting.',
    es: 'La asistencia se puede tomar a partir del día de la reunión.',
  },
  CLASS_LOOKS_AUTOMATED: {
    en: 'We could not take this form. Leave web addresses out of the message, or call the church.',
    es: 'No pudimos recibir este formulario. Quite las direcciones web del mensaje o llame a la iglesia.',
  },
  CLASS_FILE_EXPIRED: {
    en: 'This file is no longer here. Please upload it again.',
    es: 'Este archivo ya no está disponible. Por favor, súbalo de nuevo.',
  },
});
