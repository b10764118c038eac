import type { GiftMethod } from '#modules/giving';
import type { Bilingual } from '#platform/text/locale.ts';

/** What the IRS asks of a written acknowledgment (Publication 1771). */
const NOTHING_IN_RETURN =
  'No goods or services were provided in exchange for these contributions, other than intangible religious benefits.';

const EN = {
  title: 'Giving statement',
  corrected: 'Corrected. It replaces any earlier one.',
  issued: (day: string) => `Issued ${day}`,
  thanks: (name: string) => `Thank you, ${name}.`,
  received: (church: string, year: number) =>
    `${church} gratefully acknowledges these contributions, made from January 1 to December 31, ${year}.`,
  receivedSoFar: (church: string, year: number) =>
    `${church} gratefully acknowledges these contributions, made so far in ${year}. The year is not over.`,
  nothing: (church: string, year: number) => `The records of ${church} show no contributions from you in ${year}.`,
  total: (year: number) => `Total given in ${year}`,
  acknowledgment: [
    NOTHING_IN_RETURN,
    'Purchases, refunds and returned payments are left out. Please keep this statement with your tax records.',
  ],
  gifts: 'Contributions',
  columns: ['Date', 'Fund', 'Method', 'Amount'],
  sum: 'Total',
  inKind: 'Gifts in kind',
  inKindColumns: ['Date', 'Description'],
  inKindNote: 'The church describes these gifts and does not value them. They are not in the total.',
  page: (number: number, count: number) => `Page ${number} of ${count}`,
  methods: {
    cash: 'Cash',
    check: 'Check',
    zelle: 'Zelle',
    card: 'Card',
    bank: 'Bank',
    inKind: 'In kind',
    other: 'Other',
  } satisfies Record<GiftMethod, string>,
  fileName: (year: number) => `giving-statement-${year}.pdf`,
  cover: {
    title: (year: number) => `Giving statements for ${year}`,
    count: (count: number) => `Statements in this file: ${count}.`,
    howTo:
      'Print on one side, at actual size. Fold at the marks, with the address facing out, to fit a No. 10 window envelope. This sheet is for the office.',
    noAddress: 'Without a postal address',
    noAddressNote: 'Their statements come first, to be handed over in person.',
    allHaveOne: 'Every donor in this file has a postal address.',
    columns: ['Donor', 'Email or phone'],
  },
  email: {
    subject: (year: number) => `Your ${year} giving statement`,
    correctedSubject: (year: number) => `Your corrected ${year} giving statement`,
    attached: (year: number) =>
      `Your giving statement for ${year} is attached as a PDF. Please keep it with your tax records.`,
    replaces: 'It replaces the one that we sent before.',
    questions: 'If anything on it looks wrong, please tell us and we will put it right.',
  },
};

export const WORDING: Bilingual<typeof EN> = {
  en: EN,
  es: {
    title: 'Constancia de donativos',
    corrected: 'Corregida. Sustituye a las anteriores.',
    issued: (day) => `Emitida el ${day}`,
    thanks: (name) => `Gracias, ${name}.`,
    received: (church, year) =>
      `${church} hace constar con gratitud estos donativos, hechos del 1 de enero al 31 de diciembre de ${year}.`,
    receivedSoFar: (church, year) =>
      `${church} hace constar con gratitud estos donativos, hechos en lo que va de ${year}. El año aún no termina.`,
    nothing: (church, year) => `En los registros de ${church} no aparecen donativos suyos en ${year}.`,
    total: (year) => `Total donado en ${year}`,
    acknowledgment: [
      'No se proporcionaron bienes ni servicios a cambio de estos donativos, salvo beneficios religiosos intangibles.',
      'No se incluyen compras, reembolsos ni pagos devueltos. Guarde esta constancia con sus papeles de impuestos.',
      `Para el IRS: ${NOTHING_IN_RETURN}`,
    ],
    gifts: 'Donativos',
    columns: ['Fecha', 'Fondo', 'Forma de pago', 'Monto'],
    sum: 'Total',
    inKind: 'Donativos en especie',
    inKindColumns: ['Fecha', 'Descripción'],
    inKindNote: 'La iglesia describe estos donativos, pero no les asigna un valor. No forman parte del total.',
    page: (number, count) => `Página ${number} de ${count}`,
    methods: {
      cash: 'Efectivo',
      check: 'Cheque',
      zelle: 'Zelle',
      card: 'Tarjeta',
      bank: 'Banco',
      inKind: 'En especie',
      other: 'Otra',
    },
    fileName: (year) => `constancia-de-donativos-${year}.pdf`,
    cover: {
      title: (year) => `Constancias de donativos de ${year}`,
      count: (count) => `Constancias en este archivo: ${count}.`,
      howTo:
        'Imprima por un solo lado, a tamaño real. Doble por las marcas, con la dirección hacia afuera, para un sobre n.º 10 con ventana. Esta hoja es para la oficina.',
      noAddress: 'Sin dirección postal',
      noAddressNote: 'Sus constancias van primero, para entregarlas en persona.',
      allHaveOne: 'Todos los donantes de este archivo tienen dirección postal.',
      columns: ['Donante', 'Correo o teléfono'],
    },
    email: {
      subject: (year) => `Su constancia de donativos de ${year}`,
      correctedSubject: (year) => `Su constancia corregida de donativos de ${year}`,
      attached: (year) =>
        `Le adjuntamos en PDF su constancia de donativos de ${year}. Guárdela con sus papeles de impuestos.`,
      replaces: 'Sustituye a la que le enviamos antes.',
      questions: 'Si ve algún error, avísenos y con gusto lo corregimos.',
    },
  },
};
