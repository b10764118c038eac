import { defineErrors } from '#platform/errors.ts';

export const churchErrors = defineErrors({
  INVALID_TIME_ZONE: {
    en: 'Choose a time zone such as America/Los_Angeles.',
    es: 'Elija una zona horaria como America/Los_Angeles.',
  },
  MAP_PLACE_IS_LINK: {
    en: 'Enter an address, a place name or coordinates such as 36.7378, -119.7871, not a link.',
    es: 'Escriba una dirección, el nombre de un lugar o coordenadas como 36.7378, -119.7871, no un enlace.',
  },
  ONE_MAIN_SERVICE: {
    en: 'Mark exactly one service as the main one.',
    es: 'Marque un solo servicio como el principal.',
  },
});
