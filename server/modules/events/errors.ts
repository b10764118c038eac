import { defineErrors } from '#platform/errors.ts';

export const eventErrors = defineErrors({
  EVENT_ENDS_BEFORE_START: {
    en: 'It cannot end before it starts. If it runs past midnight, give its last day too.',
    es: 'No puede terminar antes de empezar. Si pasa de la medianoche, indique también el último día.',
  },
  EVENT_TOO_LONG: {
    en: 'One date can last at most {days} days.',
    es: 'Una fecha puede durar {days} días como máximo.',
  },
  EVENT_YEAR_OUT_OF_RANGE: { en: 'Use a year from {min} to {max}.', es: 'Use un año entre {min} y {max}.' },
  REPEAT_ENDS_BEFORE_START: {
    en: 'The repeats cannot end before the first date.',
    es: 'Las repeticiones no pueden terminar antes de la primera fecha.',
  },
  NOT_LAST_OF_MONTH: {
    en: 'The first date is not the last of its weekday in that month. Choose another day or another way to repeat.',
    es: 'La primera fecha no cae en la última semana de ese mes. Elija otro día u otra forma de repetir.',
  },
  OVERLAPS_EARLIER_DATES: {
    en: 'Choose a day after {day}, the date that comes before this one.',
    es: 'Elija un día posterior al {day}, la fecha anterior a esta.',
  },
  DATE_IS_CANCELLED: { en: 'This date has been cancelled.', es: 'Esta fecha se canceló.' },
  EVENT_IS_CANCELLED: {
    en: 'This event has been cancelled. Put its date back first.',
    es: 'Este evento se canceló. Primero restablezca su fecha.',
  },
  CHOICES_DIFFER: {
    en: 'Give the same number of choices in both languages, in the same order.',
    es: 'Escriba el mismo número de opciones en ambos idiomas, en el mismo orden.',
  },
  EVENT_IN_USE: {
    en: 'People have signed up for this event, so it cannot be deleted. Cancel it, or make it a draft.',
    es: 'Hay personas inscritas en este evento, así que no se puede eliminar. Cancélelo o páselo a borrador.',
  },
  EVENT_PICTURE_EXPIRED: {
    en: 'This picture is no longer here. Please upload it again.',
    es: 'Esta imagen ya no está disponible. Por favor, súbala de nuevo.',
  },
});
