import type { Bilingual, Language } from '#platform/text/locale.ts';
import type { ItemKind } from './entities/inbox-item.ts';

/** All of it comes from the church. Nothing typed on a public form is ever sent on, not even the name. */
interface Facts {
  church: string;
  service: string;
  when: string;
  place: string;
}

interface Wording {
  subject: string;
  /** The whole text message, and the first paragraph of the email. */
  lead: string;
  more?: string;
}

const TEMPLATES = {
  visit: {
    en: ({ church, service, when, place }) => ({
      subject: `Your visit to ${church}`,
      lead: `We look forward to seeing you on ${when} (${service}), at ${place}.`,
      more: 'Come as you are. If your plans change, you are just as welcome on any other day.',
    }),
    es: ({ church, service, when, place }) => ({
      subject: `Su visita a ${church}`,
      lead: `Le esperamos el ${when} (${service}), en ${place}.`,
      more: 'Venga tal como es. Si cambian sus planes, le recibiremos con el mismo gusto cualquier otro día.',
    }),
  },
  join: {
    en: ({ church }) => ({
      subject: `Your next step at ${church}`,
      lead: 'We have your request to join the church, and will be in touch about the next step.',
    }),
    es: ({ church }) => ({
      subject: `Su siguiente paso en ${church}`,
      lead: 'Recibimos su solicitud para unirse a la iglesia. Pronto le hablaremos del siguiente paso.',
    }),
  },
  meeting: {
    en: () => ({
      subject: 'We have your request',
      lead: 'We have your request. A pastor will be in touch to arrange a time.',
      more: 'An answer to this email goes to the church office, so keep private matters for the pastor.',
    }),
    es: () => ({
      subject: 'Recibimos su solicitud',
      lead: 'Recibimos su solicitud. Un pastor le va a contactar para acordar una hora.',
      more: 'Las respuestas a este correo llegan a la oficina; guarde los asuntos privados para el pastor.',
    }),
  },
  accepted: {
    en: ({ when, place }) => ({ subject: 'Your meeting is set', lead: `Your meeting is on ${when}. Place: ${place}.` }),
    es: ({ when, place }) => ({ subject: 'Su cita está confirmada', lead: `Su cita es el ${when}. Lugar: ${place}.` }),
  },
  moved: {
    en: ({ when, place }) => ({
      subject: 'Your meeting has changed',
      lead: `Your meeting has changed. It is now on ${when}. Place: ${place}.`,
    }),
    es: ({ when, place }) => ({
      subject: 'Su cita cambió',
      lead: `Hubo un cambio en su cita. Ahora es el ${when}. Lugar: ${place}.`,
    }),
  },
  cancelled: {
    en: ({ when }) => ({ subject: 'Your meeting is cancelled', lead: `Your meeting on ${when} is cancelled.` }),
    es: ({ when }) => ({ subject: 'Su cita se canceló', lead: `Su cita del ${when} queda cancelada.` }),
  },
} satisfies Record<string, Bilingual<(facts: Facts) => Wording>>;

export type Occasion = keyof typeof TEMPLATES;

export function wordingOf(occasion: Occasion, language: Language, facts: Facts): Wording {
  const wording: Wording = TEMPLATES[occasion][language](facts);
  // A Spanish time ends in a full stop of its own.
  return { ...wording, lead: wording.lead.replaceAll('..', '.') };
}

export const PHRASES = {
  addToCalendar: { en: 'Add to your calendar', es: 'Agregar a su calendario' },
  updateCalendar: { en: 'Update your calendar', es: 'Actualizar su calendario' },
  notYou: {
    en: 'This address was entered on our website. If that was not you, please ignore this email.',
    es: 'Alguien escribió esta dirección en nuestro sitio web. Si no fue usted, ignore este correo.',
  },
  stop: { en: 'Reply STOP to end.', es: 'Responda STOP para cancelar.' },
  optIn: {
    en: 'You also asked for church news by text. Frequency varies; msg & data rates may apply. Reply STOP to end, HELP for help.',
    es: 'Usted también acepta noticias por texto. Frecuencia variable; pueden aplicar tarifas. Responda STOP para cancelar o AYUDA.',
  },
  replySubject: { en: 'A message from', es: 'Un mensaje de' },
} satisfies Record<string, Bilingual>;

export const KIND_NAMES: Record<ItemKind, Bilingual> = {
  visit: { en: 'Planned visit', es: 'Visita planeada' },
  join: { en: 'Request to join', es: 'Solicitud de membresía' },
  event: { en: 'Event sign-up', es: 'Inscripción a un evento' },
  class: { en: 'Class enrollment', es: 'Inscripción a la clase' },
  volunteer: { en: 'Volunteer sign-up', es: 'Inscripción para servir' },
  textHome: { en: 'Sign-up by text', es: 'Inscripción por texto' },
  text: { en: 'Text message', es: 'Mensaje de texto' },
  meeting: { en: 'Meeting request', es: 'Solicitud de cita' },
  visitorCard: { en: 'Visitor’s card', es: 'Tarjeta de visitante' },
  hospital: { en: 'Hospital visit', es: 'Visita al hospital' },
  funeral: { en: 'Funeral', es: 'Funeral' },
  benevolence: { en: 'Benevolence request', es: 'Solicitud de ayuda económica' },
  other: { en: 'Follow-up', es: 'Seguimiento' },
  firstVisit: { en: 'After a first visit', es: 'Tras la primera visita' },
};

/** Stands for the kind in a notice, which others may read on a lock screen. */
export const CONFIDENTIAL: Bilingual = { en: 'Confidential follow-up', es: 'Seguimiento confidencial' };

export const NOTICES = {
  arrived: { en: 'New in the inbox', es: 'Novedad en la bandeja' },
  answered: { en: 'A new text arrived', es: 'Llegó un nuevo mensaje' },
  assigned: { en: 'Assigned to you', es: 'Se le asignó' },
} satisfies Record<string, Bilingual>;
