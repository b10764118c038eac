import { formatDollars } from '#platform/money/dollars.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Frequency } from './entities/online-gift.ts';

export const HOW_OFTEN: Record<Exclude<Frequency, 'once'>, Bilingual> = {
  week: { en: 'every week', es: 'cada semana' },
  month: { en: 'every month', es: 'cada mes' },
};

export const FEE_LINE: Bilingual = { en: 'Processing fee', es: 'Comisión del pago' };

/** Already in the reader's language. */
export interface Facts {
  church: string;
  cents: number;
  /** Empty for a single gift. */
  often: string;
  day: string;
  /** What is left of the gift after a refund. */
  keptCents: number;
}

export interface Wording {
  subject: string;
  paragraphs: string[];
  action: string;
}

const MANAGE = { en: 'Change or stop this gift', es: 'Cambiar o cancelar este donativo' };
const GIVE = { en: 'Give online', es: 'Donar en línea' };

export const GREETING = {
  en: (name: string): string => `Dear ${name},`,
  es: (name: string): string => `Hola, ${name}:`,
};

export const RECEIPT_LABELS = {
  en: { day: 'Date', total: 'Total', number: 'Receipt', card: 'Paid by card', bank: 'Paid from a bank account' },
  es: {
    day: 'Fecha',
    total: 'Total',
    number: 'Recibo',
    card: 'Pagado con tarjeta',
    bank: 'Pagado desde una cuenta bancaria',
  },
};

const NOTHING_IN_RETURN =
  'No goods or services were provided in exchange for this gift, other than intangible religious benefits.';

export const ACKNOWLEDGMENT: Bilingual<string[]> = {
  en: [`${NOTHING_IN_RETURN} Please keep this receipt for your tax records.`],
  es: [
    'No se proporcionaron bienes ni servicios a cambio de este donativo, salvo beneficios religiosos intangibles. Guarde este recibo con sus papeles de impuestos.',
    `Para el IRS: ${NOTHING_IN_RETURN}`,
  ],
};

export const TEMPLATES = {
  receipt: ({ church, cents }) => ({
    en: {
      subject: `Receipt for your gift of ${formatDollars(cents)}`,
      paragraphs: [`Thank you. ${church} has received your gift of ${formatDollars(cents)}.`],
      action: MANAGE.en,
    },
    es: {
      subject: `Recibo de su donativo de ${formatDollars(cents)}`,
      paragraphs: [`Gracias. ${church} recibió su donativo de ${formatDollars(cents)}.`],
      action: MANAGE.es,
    },
  }),
  refunded: ({ cents, day, keptCents }) => ({
    en: {
      subject: `We have refunded ${formatDollars(cents)}`,
      paragraphs: [
        `We have refunded ${formatDollars(cents)} of your gift of ${day}. It can take ten business days to reach you.`,
        `That gift now counts as ${formatDollars(keptCents)}. This replaces the amount on its receipt.`,
      ],
      action: MANAGE.en,
    },
    es: {
      subject: `Le reembolsamos ${formatDollars(cents)}`,
      paragraphs: [
        `Le reembolsamos ${formatDollars(cents)} de su donativo del ${day}. Puede tardar diez días hábiles en llegarle.`,
        `Ese donativo ahora cuenta como ${formatDollars(keptCents)}. Esta cantidad reemplaza la de su recibo.`,
      ],
      action: MANAGE.es,
    },
  }),
  bounced: ({ cents }) => ({
    en: {
      subject: 'Your gift did not go through',
      paragraphs: [
        `Your bank did not complete your gift of ${formatDollars(cents)}, so we have not received it. If you wish, you can give again.`,
      ],
      action: GIVE.en,
    },
    es: {
      subject: 'Su donativo no se completó',
      paragraphs: [
        `Su banco no completó su donativo de ${formatDollars(cents)}, así que no lo recibimos. Si lo desea, puede volver a donar.`,
      ],
      action: GIVE.es,
    },
  }),
  failed: ({ cents }) => ({
    en: {
      subject: 'Your recurring gift did not go through',
      paragraphs: [
        `We could not collect your gift of ${formatDollars(cents)}. Often a card has simply expired. With this link you can update it, or stop the gift.`,
      ],
      action: 'Update my card or account',
    },
    es: {
      subject: 'Su donativo recurrente no se completó',
      paragraphs: [
        `No pudimos cobrar su donativo de ${formatDollars(cents)}. Muchas veces solo se trata de una tarjeta vencida. Con este enlace puede actualizarla o cancelar el donativo.`,
      ],
      action: 'Actualizar mi tarjeta o cuenta',
    },
  }),
  changed: ({ cents, often }) => ({
    en: {
      subject: 'Your recurring gift has changed',
      paragraphs: [`From the next payment on, your gift is ${formatDollars(cents)} ${often}. Thank you.`],
      action: MANAGE.en,
    },
    es: {
      subject: 'Su donativo recurrente cambió',
      paragraphs: [`A partir del próximo pago, su donativo es de ${formatDollars(cents)} ${often}. Gracias.`],
      action: MANAGE.es,
    },
  }),
  link: ({ cents, often }) => ({
    en: {
      subject: 'The link to your recurring gift',
      paragraphs: [
        `You give ${formatDollars(cents)} ${often}. Whoever has this link can change or stop that gift, so please keep it to yourself.`,
      ],
      action: MANAGE.en,
    },
    es: {
      subject: 'El enlace de su donativo recurrente',
      paragraphs: [
        `Usted dona ${formatDollars(cents)} ${often}. Quien tenga este enlace puede cambiar o cancelar ese donativo, así que no lo comparta.`,
      ],
      action: MANAGE.es,
    },
  }),
  stopped: ({ cents, often }) => ({
    en: {
      subject: 'Your recurring gift has stopped',
      paragraphs: [
        `Your gift of ${formatDollars(cents)} ${often} has stopped, and no new payment will be started. Thank you for all that you have given.`,
      ],
      action: GIVE.en,
    },
    es: {
      subject: 'Su donativo recurrente se canceló',
      paragraphs: [
        `Su donativo de ${formatDollars(cents)} ${often} se canceló y no se iniciará ningún pago nuevo. Gracias por todo lo que ha dado.`,
      ],
      action: GIVE.es,
    },
  }),
} satisfies Record<string, (facts: Facts) => Bilingual<Wording>>;

export type Occasion = keyof typeof TEMPLATES;
