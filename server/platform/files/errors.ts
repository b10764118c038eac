import { defineErrors } from '#platform/errors.ts';

export const decodingErrors = defineErrors({
  FILE_TOO_LARGE: {
    en: '“{name}” is larger than {megabytes} MB.',
    es: '«{name}» pesa más de {megabytes} MB.',
  },
  FILE_TOO_HEAVY: {
    en: 'The file needs more time or memory than the server has for it. Try a smaller one.',
    es: 'El archivo necesita más tiempo o memoria de lo que el servidor le puede dar. Pruebe con uno más pequeño.',
  },
  TOO_MANY_FILES_WAITING: {
    en: 'Many files are waiting to be read. Please try again in a minute.',
    es: 'Hay muchos archivos en espera. Vuelva a intentarlo en un minuto.',
  },
  TOO_MANY_UPLOADS: {
    en: 'You are already sending {limit} files. Wait for them to finish, then try again.',
    es: 'Ya está enviando {limit} archivos. Espere a que terminen y vuelva a intentarlo.',
  },
});
