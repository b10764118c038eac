import { defineErrors } from '#platform/errors.ts';

export const printingErrors = defineErrors({
  NOTHING_TO_PRINT: {
    en: 'There is nothing to print with these choices.',
    es: 'No hay nada que imprimir con estas opciones.',
  },
  PRINT_SPAN_BACKWARDS: { en: 'The end cannot be before the start.', es: 'El final no puede ser anterior al inicio.' },
  PRINT_YEAR_NOT_BEGUN: { en: 'That year has not begun.', es: 'Ese año aún no comienza.' },
  PRINT_NEEDS_LIST: {
    en: 'Choose the list of those who agreed to be in the directory.',
    es: 'Elija la lista de quienes aceptaron aparecer en el directorio.',
  },
});
