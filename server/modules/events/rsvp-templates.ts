import { formatDollars } from '#platform/money/dollars.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Balance } from './queries/balance.ts';

/** What a message can mention, already in its language. */
export interface Facts {
  title: string;
  when: string;
  where: string;
  people: number;
  isConfirmed: boolean;
  isWaiting: boolean;
  isToday: boolean;
  note: string;
  heldUntil: string;
  balance: Balance;
}

export interface Wording {
  subject: string;
  paragraphs: (string | false)[];
}

const party = {
  en: (people: number) => (people === 1 ? '1 person' : `${people} people`),
  es: (people: number) => (people === 1 ? '1 persona' : `${people} personas`),
};

/** A Spanish time already ends in a full stop. */
const closed = (text: string): string => (text.endsWith('.') ? text : `${text}.`);

function details({ when, where, people, note, balance, isConfirmed }: Facts): Bilingual<Wording['paragraphs']> {
  const due = isConfirmed && balance.dueCents > 0 && formatDollars(balance.dueCents);
  const paid = balance.priceCents > 0 && balance.dueCents === 0 && formatDollars(balance.priceCents);
  return {
    en: [
      `When: ${when}\nWhere: ${where}\nFor: ${party.en(people)}`,
      note,
      due && `To pay: ${due}. You can pay at the door.`,
      paid && `Paid: ${paid}. This is the price of the event, not a gift.`,
    ],
    es: [
      `Cuándo: ${when}\nDónde: ${where}\nPara: ${party.es(people)}`,
      note,
      due && `Por pagar: ${due}. Puede pagar en la entrada.`,
      paid && `Pagado: ${paid}. Es el precio del evento, no un donativo.`,
    ],
  };
}

function moneyBack({ balance: { refundingCents, overpaidCents } }: Facts): Bilingual<Wording['paragraphs']> {
  const refunded = refundingCents > 0 && formatDollars(refundingCents);
  const held = overpaidCents > 0 && formatDollars(overpaidCents);
  return {
    en: [
      refunded && `${refunded} is going back to your card. It can take 5 to 10 days to appear.`,
      held && `Please ask the church office about the ${held} that you paid.`,
    ],
    es: [
      refunded && `Estamos devolviendo ${refunded} a su tarjeta. Puede tardar de 5 a 10 días en aparecer.`,
      held && `Por favor, consulte en la oficina de la iglesia sobre los ${held} que pagó.`,
    ],
  };
}

type Template = (facts: Facts) => Bilingual<Wording>;

function template(words: (facts: Facts) => Bilingual<string[]>, ...parts: (typeof details)[]): Template {
  return (facts) => {
    const wording = (language: keyof Bilingual): Wording => {
      const [subject = '', ...opening] = words(facts)[language];
      return { subject, paragraphs: [...opening, ...parts.flatMap((part) => part(facts)[language])] };
    };
    return { en: wording('en'), es: wording('es') };
  };
}

/** None repeats a name or an answer, so that the form cannot be used to send a stranger any words. */
export const TEMPLATES = {
  confirmed: template(
    ({ title }) => ({ en: [`You are signed up: ${title}`], es: [`Inscripción confirmada: ${title}`] }),
    details,
  ),
  changed: template(
    ({ title }) => ({ en: [`Your RSVP was changed: ${title}`], es: [`Su inscripción cambió: ${title}`] }),
    details,
    moneyBack,
  ),
  waitlisted: template(
    ({ title }) => ({
      en: [`You are on the waitlist: ${title}`, 'We will write as soon as there is room for your whole party.'],
      es: [`Está en la lista de espera: ${title}`, 'Le avisaremos en cuanto haya lugar para todo su grupo.'],
    }),
    details,
  ),
  promoted: template(
    ({ title }) => ({
      en: [`You have a place: ${title}`, 'Room has opened up, and you are off the waitlist.'],
      es: [`Ya tiene lugar: ${title}`, 'Se abrió espacio y ya no está en la lista de espera.'],
    }),
    details,
  ),
  offered: template(
    ({ title, heldUntil, balance }) => ({
      en: [
        `A place has opened: ${title}`,
        `To keep it, please pay ${formatDollars(balance.dueCents)} by ${closed(heldUntil)}`,
      ],
      es: [
        `Se abrió un lugar: ${title}`,
        `Para conservarlo, pague ${formatDollars(balance.dueCents)} antes del ${closed(heldUntil)}`,
      ],
    }),
    details,
  ),
  reminder: template(
    ({ title, isToday }) => ({
      en: [`${isToday ? 'Today' : 'Tomorrow'}: ${title}`, 'We look forward to seeing you.'],
      es: [`${isToday ? 'Hoy' : 'Mañana'}: ${title}`, 'Le esperamos con gusto.'],
    }),
    details,
  ),
  moved: template(
    ({ title, isWaiting }) => ({
      en: [
        `New time or place: ${title}`,
        `You keep your ${isWaiting ? 'place in line' : 'RSVP'}. This is how it now stands.`,
      ],
      es: [
        `Nuevo horario o lugar: ${title}`,
        `Conserva su ${isWaiting ? 'turno' : 'inscripción'}. Estos son los nuevos datos.`,
      ],
    }),
    details,
  ),
  cancelled: template(
    ({ title, when }) => ({
      en: [`Your RSVP is cancelled: ${title}`, `You are no longer signed up for ${closed(when)}`],
      es: [`Su inscripción se canceló: ${title}`, `Ya no tiene inscripción para el ${closed(when)}`],
    }),
    moneyBack,
  ),
  lapsed: template(
    ({ title, when }) => ({
      en: [
        `Your place was released: ${title}`,
        `It was not paid in full in time, so you are not signed up for ${closed(when)}`,
        'You can sign up again, or join the waitlist if it is full.',
      ],
      es: [
        `Su lugar se liberó: ${title}`,
        `No recibimos el pago completo a tiempo, así que no tiene inscripción para el ${closed(when)}`,
        'Puede inscribirse de nuevo o, si ya no hay cupo, anotarse en la lista de espera.',
      ],
    }),
    moneyBack,
  ),
  calledOff: template(
    ({ title, when, note }) => ({
      en: [`Cancelled: ${title}`, `We are sorry. It will not take place on ${closed(when)}`, note],
      es: [`Cancelado: ${title}`, `Lo sentimos. No se llevará a cabo el ${closed(when)}`, note],
    }),
    moneyBack,
  ),
  restored: template(({ title, when }) => ({
    en: [`Back on: ${title}`, `It will take place after all on ${closed(when)}`, 'To come, please sign up again.'],
    es: [
      `Sí se hará: ${title}`,
      `Finalmente sí se llevará a cabo el ${closed(when)}`,
      'Para asistir, inscríbase de nuevo.',
    ],
  })),
  refunded: template(
    ({ title }) => ({
      en: [`Your refund: ${title}`, 'You paid for more than you have seats for.'],
      es: [`Su reembolso: ${title}`, 'Pagó más de lo que corresponde a sus lugares.'],
    }),
    moneyBack,
  ),
} satisfies Record<string, Template>;

export type News = keyof typeof TEMPLATES;
