import { headingWords, type Column } from '#platform/files/spreadsheet/columns.ts';
import { readDate } from '#platform/files/spreadsheet/dates.ts';
import type { Vocabulary } from '#platform/files/spreadsheet/headings.ts';
import type { TableFormat } from '#platform/files/spreadsheet/table.ts';
import { isBlankMark, mostlyRead, readEmails } from '#platform/files/spreadsheet/values.ts';
import { ALARMS, isAlarming, isNotReceived, isReceived, methodNamed, readAmount } from './values.ts';

const VOCABULARY = {
  date: {
    en: 'gift date, date, donation date, contribution date, received date, received, date given, given on, paid on, transaction date, payment date, check date, day',
    es: 'fecha del donativo, fecha, fecha de donación, fecha de la ofrenda, fecha de pago, día',
  },
  depositDate: { en: 'deposit date, deposited, deposited on, batch date', es: 'fecha de depósito, depositado' },
  amount: {
    en: 'amount, gift amount, donation amount, contribution amount, amount usd, amount given, gross amount, gross, amt, total amount, total, donation, contribution, gift',
    es: 'cantidad, monto, importe, valor, cantidad usd, monto usd, donativo, donación, ofrenda',
  },
  fund: {
    en: 'fund, funds, fund name, designation, purpose, category, account',
    es: 'fondo, fondos, nombre del fondo, destino, concepto, categoría',
  },
  method: {
    en: 'method, payment method, payment type, tender, method id, type',
    es: 'método, método de pago, forma de pago, tipo de pago, tipo',
  },
  reference: {
    en: 'check number, check no, check, cheque number, chk, reference, ref',
    es: 'número de cheque, no de cheque, cheque, referencia',
  },
  firstName: { en: 'first name, first, given name, donor first name', es: 'nombre, nombres, nombre de pila' },
  lastName: { en: 'last name, last, surname, donor last name', es: 'apellido, apellidos' },
  fullName: {
    en: 'donor, donor name, full name, name, giver, contributor, person, member, from',
    es: 'donante, nombre del donante, donador, ofrendante, nombre completo, nombre y apellido, persona, miembro',
  },
  email: { en: 'email, email address, donor email', es: 'correo, correo electrónico' },
  personId: { en: 'person id, breeze id, donor id, member id, individual id', es: 'id de persona, id de donante' },
  giftId: {
    en: 'gift id, payment id, donation id, transaction id, contribution id',
    es: 'id de donativo, id de pago, id de transacción',
  },
  description: { en: 'gift in kind, in kind description, item', es: 'donativo en especie, artículo' },
  note: {
    en: 'note, notes, memo, comment, comments, description',
    es: 'nota, notas, comentario, comentarios, observaciones, descripción',
  },
  status: { en: 'payment status, status', es: 'estado del pago, estatus, estado' },
  notReceived: { en: 'not received, void, voided, is void, bounced', es: 'no recibido, anulado' },
} satisfies Vocabulary<string>;

export type GiftField = keyof typeof VOCABULARY;

const NOT_A_GIFT = /\b(total|gross|net[oa]?|fees?|comision|balance|saldo|id|batch|lote)\b/;
const OF_A_FUND = /\b(tithes?|offerings?|missions?|building|diezmos?|ofrendas?|misiones|pro ?templo|primicias)\b/;

/** As in a sheet with a column for each fund. */
function holdsMoney(column: Column<GiftField>, amounts: Column<GiftField>[]): boolean {
  const isNamedSo = amounts.includes(column) || OF_A_FUND.test(headingWords(column.heading));
  return column.values.some((value) => (isNamedSo ? /^\W*\d/ : /^-?\$ ?\d|^-?[\d,]+\.\d\d$/).test(value));
}

function refine(columns: Column<GiftField>[]): void {
  const having = (field: GiftField): Column<GiftField>[] => columns.filter((column) => column.field === field);
  const change = (from: GiftField, to: GiftField | null): void => having(from).forEach((column) => (column.field = to));
  const has = (field: GiftField): boolean => having(field).length > 0;

  if (has('lastName')) change('fullName', has('firstName') ? null : 'firstName');
  else if (!has('fullName')) change('firstName', 'fullName');
  if (!has('date')) change('depositDate', 'date');
  // "Type" may as well be tithe or offering, or gift or refund.
  const types = having('method').filter(({ heading }) => /^(type|tipo)$/i.test(heading));
  for (const column of types) {
    if (column.values.some(isAlarming)) column.field = null;
    else if (!column.samples.some(methodNamed)) column.field = has('fund') ? null : 'fund';
  }
  // A blank amount must not be filled from a running total beside it.
  const [, ...lesser] = having('amount').toSorted((a, b) => a.rank - b.rank);
  for (const column of lesser) column.field = null;
  for (const column of columns) {
    const { field, heading } = column;
    const values = column.values.filter((value) => !isBlankMark(value));
    const isUnknownStatus = field === 'status' && !values.every((value) => isReceived(value) || isNotReceived(value));
    if (isUnknownStatus) column.field = null;
    const isMoreMoney = has('amount') && holdsMoney(column, lesser) && !NOT_A_GIFT.test(headingWords(heading));
    const marks = types.includes(column) ? values : values.filter((value) => !/ .* /.test(value));
    column.needsDecision = isUnknownStatus || isMoreMoney || marks.some(isAlarming);
  }
}

export const GIFTS_FORMAT: TableFormat<GiftField> = {
  vocabulary: VOCABULARY,
  dateFields: ['date', 'depositDate'],
  refine,
  byContents: {
    email: mostlyRead(readEmails),
    method: (values) => values.every(methodNamed),
    date: mostlyRead((value) => /\d{4}\D|\D\d{4}/.test(value) && readDate(value, 'monthFirst', '9999-12-31').year),
    amount: mostlyRead((value) => value.includes('$') && readAmount(value)),
  },
  alarms: ALARMS,
  watched: ['note', 'method', 'reference', 'fund', 'status'],
  harmless: /\b(recurring|recurrente|fee covered|covered fees?|receipt sent|recibo enviado)\b/,
};
