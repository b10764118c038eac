import type { Column } from '#platform/files/spreadsheet/columns.ts';
import { readDate } from '#platform/files/spreadsheet/dates.ts';
import type { Vocabulary } from '#platform/files/spreadsheet/headings.ts';
import type { TableFormat } from '#platform/files/spreadsheet/table.ts';
import { mostlyRead, readEmails } from '#platform/files/spreadsheet/values.ts';
import { methodNamed, readAmount } from './values.ts';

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

function refine(columns: Column<GiftField>[]): void {
  const having = (field: GiftField): Column<GiftField>[] => columns.filter((column) => column.field === field);
  const change = (from: GiftField, to: GiftField | null): void => having(from).forEach((column) => (column.field = to));
  const has = (field: GiftField): boolean => having(field).length > 0;

  if (has('lastName')) change('fullName', has('firstName') ? null : 'firstName');
  else if (!has('fullName')) change('firstName', 'fullName');
  if (!has('date')) change('depositDate', 'date');
  // "Type" may as well be tithe or offering.
  for (const column of having('method')) {
    if (/^(type|tipo)$/i.test(column.heading) && !column.samples.some(methodNamed)) {
      column.field = has('fund') ? null : 'fund';
    }
  }
  // A blank amount must not be filled from a running total beside it.
  const [, ...lesser] = having('amount').toSorted((a, b) => a.rank - b.rank);
  for (const column of lesser) column.field = null;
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
  alarms:
    /\b(refund(ed)?|void(ed)?|revers(ed|al)|returned|bounced|nsf|charge ?back|disputed?|declined|failed|pending|cancell?ed|abandoned|non.?deductible|reembols\w+|anulad[oa]|devuelt[oa]|rechazad[oa]|fallid[oa]|pendiente|cancelad[oa]|sin fondos)\b/i,
  harmless: /\b(recurring|recurrente|fee covered|covered fees?|receipt sent|recibo enviado)\b/,
};
