import { defineErrors } from '#platform/errors.ts';

export const mediaErrors = defineErrors({
  STORAGE_REFUSED: {
    en: 'The file could not be saved, through no fault of yours. Try again later; System Health has the cause.',
    es: 'No se pudo guardar el archivo, y no es por algo que usted hizo. Inténtelo más tarde; la causa aparece en Estado del sistema.',
  },
  NOT_A_PICTURE: {
    en: '“{name}” is not a picture that we can read. Use a JPEG, PNG, WebP or HEIC file.',
    es: '«{name}» no es una imagen que podamos leer. Use un archivo JPEG, PNG, WebP o HEIC.',
  },
  NOT_A_FILM: {
    en: '“{name}” is not a whole MP4 or WebM film. Export it as MP4 (H.264) and try again.',
    es: '«{name}» no es un video MP4 o WebM completo. Expórtelo como MP4 (H.264) y vuelva a intentarlo.',
  },
  FILM_NOT_PLAYABLE: {
    en: '“{name}” is in a format that many browsers cannot play, such as HEVC or QuickTime. Export it as MP4 (H.264).',
    es: '«{name}» tiene un formato que muchos navegadores no reproducen, como HEVC o QuickTime. Expórtelo como MP4 (H.264).',
  },
  NOT_AUDIO: {
    en: '“{name}” is not an MP3 or M4A (AAC) recording. Export it as MP3 and try again.',
    es: '«{name}» no es una grabación MP3 o M4A (AAC). Expórtela como MP3 y vuelva a intentarlo.',
  },
  NOT_A_VIDEO_LINK: {
    en: 'Paste a link from YouTube, Vimeo or Facebook.',
    es: 'Pegue un enlace de YouTube, Vimeo o Facebook.',
  },
  NOT_ONE_VIDEO: {
    en: 'This link leads to a channel, list or page rather than one video. Open the video itself and copy its link.',
    es: 'Este enlace lleva a un canal, una lista o una página, no a un solo video. Abra el video y copie su enlace.',
  },
  SHORTENED_VIDEO_LINK: {
    en: 'A “share” link cannot be played here. Open it in a browser, and copy the address that it leads to.',
    es: 'Un enlace de «compartir» no se puede reproducir aquí. Ábralo en un navegador y copie la dirección a la que lleva.',
  },
  NOT_A_DOCUMENT: {
    en: '“{name}” is not a whole PDF, Word, PowerPoint, Excel or OpenDocument file without macros. Save it as a PDF and try again.',
    es: '«{name}» no es un archivo PDF, Word, PowerPoint, Excel u OpenDocument completo y sin macros. Guárdelo como PDF y vuelva a intentarlo.',
  },
  PICTURE_TOO_HEAVY: {
    en: '“{name}” would take more than {megabytes} MB of memory to open. Save a smaller copy, or an ordinary JPEG, and try again.',
    es: '«{name}» necesitaría más de {megabytes} MB de memoria para abrirse. Guarde una copia más pequeña, o un JPEG común, y vuelva a intentarlo.',
  },
  TOO_MANY_PIXELS: {
    en: '“{name}” has more than {megapixels} megapixels. Save a smaller copy and try again.',
    es: '«{name}» tiene más de {megapixels} megapíxeles. Guarde una copia más pequeña y vuelva a intentarlo.',
  },
});
