import { defineErrors } from '#platform/errors.ts';

export const siteErrors = defineErrors({
  NOT_A_SONG_LINK: {
    en: 'This is not a link to a song on {service}. Open the song there, choose Share, then Copy Link.',
    es: 'Este no es un enlace a una canción de {service}. Abra allí la canción, elija Compartir y luego Copiar enlace.',
  },
  OTHER_MUSIC_SERVICE: {
    en: 'This link is from {service}. Paste it in the {service} field.',
    es: 'Este enlace es de {service}. Péguelo en el campo de {service}.',
  },
  SHORTENED_SONG_LINK: {
    en: 'This is a shortened link. Open it in a browser, then copy the address from the address bar.',
    es: 'Este es un enlace abreviado. Ábralo en un navegador y copie la dirección de la barra de direcciones.',
  },
});
