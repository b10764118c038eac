import { defineErrors } from '#platform/errors.ts';

export const contentErrors = defineErrors({
  POSTER_REQUIRED: {
    en: 'The film needs a still picture. Use one of its frames, or upload a picture.',
    es: 'El video necesita una imagen fija. Use uno de sus cuadros o suba una imagen.',
  },
  UPLOAD_EXPIRED: {
    en: 'This file is no longer here. Please upload it again.',
    es: 'Este archivo ya no está disponible. Por favor, súbalo de nuevo.',
  },
  BANNER_ENDS_BEFORE_START: {
    en: 'The last day cannot come before the first.',
    es: 'El último día no puede ser anterior al primero.',
  },
});
