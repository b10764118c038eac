import type { Bilingual } from '#platform/text/locale.ts';

/** No notice names a person or repeats a word of a request: email and lock screens are read by others. */
export const HEADLINES = {
  approved: { en: 'Your prayer request is on the wall', es: 'Su petición de oración ya está en el muro' },
  read: { en: 'A pastor has read your prayer request', es: 'Un pastor leyó su petición de oración' },
  declined: { en: 'Your prayer request was not posted', es: 'Su petición de oración no se publicó' },
  encouraged: { en: 'Someone left you encouragement', es: 'Alguien le dejó palabras de ánimo' },
  replied: { en: 'A pastor wrote to you about your request', es: 'Un pastor le escribió sobre su petición' },
  inGroup: { en: 'Someone in your group asks for prayer', es: 'Alguien de su grupo pide oración' },
  title: { en: 'Prayer request', es: 'Petición de oración' },
  waiting: { en: 'A prayer request is waiting', es: 'Hay una petición de oración pendiente' },
  urgent: { en: 'Urgent prayer request', es: 'Petición de oración urgente' },
  assigned: { en: 'Assigned to you: a prayer request', es: 'Se le asignó una petición de oración' },
} satisfies Record<string, Bilingual>;
