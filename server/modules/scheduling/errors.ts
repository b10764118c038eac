import { defineErrors } from '#platform/errors.ts';

export const schedulingErrors = defineErrors({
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
  DATES_COINCIDE: {
    en: 'Two dates would begin at the same time on {day}. Move or cancel one of them first.',
    es: 'Dos fechas empezarían a la misma hora el {day}. Primero mueva o cancele una de ellas.',
  },
  OVERLAPS_EARLIER_DATES: {
    en: 'Choose a day after {day}, the date that comes before this one.',
    es: 'Elija un día posterior al {day}, la fecha anterior a esta.',
  },
});
