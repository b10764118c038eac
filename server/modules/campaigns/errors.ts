import { defineErrors } from '#platform/errors.ts';

export const campaignErrors = defineErrors({
  CAMPAIGN_STARTED: {
    en: 'This message has already gone out, so it cannot be changed.',
    es: 'Este mensaje ya salió, así que no se puede cambiar.',
  },
  CAMPAIGN_FINISHED: {
    en: 'Nothing is left to cancel: every copy has already gone.',
    es: 'No queda nada por cancelar: ya salieron todas las copias.',
  },
  CAMPAIGN_REACHES_NOBODY: {
    en: 'Nobody in this audience can get the message. See who is skipped and why.',
    es: 'Ninguno de estos destinatarios puede recibir el mensaje. Vea a quién se omite y por qué.',
  },
  CAMPAIGN_TIME_PASSED: {
    en: 'That time has passed. Choose a later one, or send it now.',
    es: 'Esa hora ya pasó. Elija una más tarde, o envíelo ahora.',
  },
  CAMPAIGN_NOTHING_TO_RESEND: { en: 'There is nothing to send again.', es: 'No hay nada que reenviar.' },
  NUMBER_STOPPED: {
    en: 'This number texted STOP. Text START from it to the church first.',
    es: 'Este número envió ALTO o STOP. Primero envíe START a la iglesia desde ese teléfono.',
  },
  PHONE_NOT_PROVED: {
    en: 'Texts to this number were turned off. To start them again, add it to your account or text HOME from it.',
    es: 'Se cancelaron los textos a este número. Para reactivarlos, agréguelo a su cuenta o envíe HOGAR desde ese teléfono.',
  },
  EMAIL_NOT_PROVED: {
    en: 'News to this address was turned off. To start it again, add the address to your account first.',
    es: 'Se cancelaron las noticias a este correo. Para reactivarlas, primero agréguelo a su cuenta.',
  },
  PREFERENCES_NEED_PERSON: {
    en: 'The church office has yet to connect your account with your record. Please ask them to make this change.',
    es: 'La oficina de la iglesia aún no ha vinculado su cuenta con su ficha. Por favor, pídales que hagan este cambio.',
  },
  PREFERENCES_NEED_ADDRESS: {
    en: 'The church has no address of this kind for you yet.',
    es: 'La iglesia aún no tiene este dato de contacto suyo.',
  },
});
