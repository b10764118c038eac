import type { Bilingual } from '#platform/text/locale.ts';

/** The Spanish avoids á, í, ó and ú, any one of which more than doubles a text's segments. */
export const REPLIES = {
  en: {
    welcome: (link: string) => `Welcome home! We would love to meet you. Plan your visit: ${link}`,
    subscribed: 'You are signed up for our texts.',
    terms: 'Occasional church news. Msg & data rates may apply. Reply HELP for help, STOP to end.',
    stopped: 'You will get no more texts from us. Reply START to get them again.',
    resumed: 'You can get our texts again. Reply HELP for help, STOP to end.',
    help: (phone: string) => `For help, call ${phone} or write to us here.`,
    attachment: '[A picture or file, which cannot be shown here]',
  },
  es: {
    welcome: (link: string) => `¡Le damos la bienvenida a casa! Queremos conocerle. Planee su visita: ${link}`,
    subscribed: 'Ya tiene activados nuestros mensajes de texto.',
    terms:
      'Noticias ocasionales de la iglesia. Pueden aplicarse tarifas de mensajes y datos. Responda AYUDA para recibir ayuda o ALTO para cancelar.',
    stopped: 'Ya no le enviaremos mensajes. Responda START para volver a recibirlos.',
    resumed: 'Ya puede recibir nuestros mensajes otra vez. Responda AYUDA para recibir ayuda o ALTO para cancelar.',
    help: (phone: string) => `Si necesita ayuda, llame al ${phone} o responda a este mensaje.`,
    attachment: '[Una imagen o un archivo, que no se puede mostrar aquí]',
  },
} satisfies Bilingual<object>;
