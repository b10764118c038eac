import { defineErrors } from '#platform/errors.ts';

export const importErrors = defineErrors({
  GIFTS_NO_DATE_COLUMN: {
    en: 'No column holds the dates. Choose the one that does, or give it the heading Date.',
    es: 'Ninguna columna tiene las fechas. Elija la que las tiene o póngale el encabezado Fecha.',
  },
  GIFTS_NO_AMOUNT_COLUMN: {
    en: 'No column holds the amounts. Choose the one that does, or give it the heading Amount.',
    es: 'Ninguna columna tiene las cantidades. Elija la que las tiene o póngale el encabezado Cantidad.',
  },
  GIFTS_NONE: { en: 'There is no gift below the headings.', es: 'No hay ningún donativo debajo de los encabezados.' },
  GIFTS_TOO_MANY_FUNDS: {
    en: 'This would make more than {limit} funds. Check which column is taken for the fund.',
    es: 'Quedarían más de {limit} fondos. Revise qué columna se toma como el fondo.',
  },
  GIFTS_NO_DATE: { en: 'This row has no date.', es: 'Esta fila no tiene fecha.' },
  GIFTS_NO_AMOUNT: { en: 'This row has no amount.', es: 'Esta fila no tiene cantidad.' },
  GIFTS_NO_YEAR: { en: '“{value}” needs a year.', es: 'A «{value}» le falta el año.' },
  GIFTS_YEAR_HIDDEN: {
    en: 'The workbook does not show the year of “{value}”, so Excel may have supplied it.',
    es: 'El libro no muestra el año de «{value}»; puede que Excel lo haya puesto.',
  },
  GIFTS_UNLIKELY_DATE: {
    en: '“{value}” is too long ago or too far ahead to be the date of a gift.',
    es: '«{value}» es demasiado antigua o lejana para ser la fecha de un donativo.',
  },
  GIFTS_UTC_TIME: {
    en: '“{value}” is in UTC and is read as that day, though at the church it may have been the evening before.',
    es: '«{value}» está en UTC y se lee como ese día, aunque en la iglesia pudo ser la noche anterior.',
  },
  GIFTS_NOT_AN_AMOUNT: {
    en: '“{value}” is not a clear amount in dollars and cents. Write it like 1250.50.',
    es: '«{value}» no es una cantidad clara en dólares y centavos. Escríbala como 1250.50.',
  },
  GIFTS_AMOUNT_TOO_LARGE: {
    en: '“{value}” is more than {limit}, the most for one gift.',
    es: '«{value}» es más de {limit}, el máximo para un donativo.',
  },
  GIFTS_SPLIT_DIFFERS: {
    en: 'The parts of “{value}” do not add up to the amount, {total}.',
    es: 'Las partes de «{value}» no suman la cantidad, {total}.',
  },
  GIFTS_SPLIT_UNSTATED: {
    en: '“{value}” names several funds without their amounts. Write it like “General ($60), Missions ($40)”.',
    es: '«{value}» nombra varios fondos sin sus cantidades. Escríbalo como «General ($60), Misiones ($40)».',
  },
  GIFTS_UNKNOWN_METHOD: {
    en: '“{value}” is not a way of giving that we know, and is recorded as “Other”.',
    es: '«{value}» no es una forma de dar conocida y se registra como «Otro».',
  },
  GIFTS_IN_KIND_VALUE: {
    en: 'A gift in kind is recorded without a value, so {value} goes into its note.',
    es: 'Un donativo en especie se registra sin valor, así que {value} pasa a su nota.',
  },
  GIFTS_NOT_RECEIVED: {
    en: 'It is marked “{value}”, so the church may not have this money.',
    es: 'Lleva la marca «{value}», así que puede que la iglesia no tenga este dinero.',
  },
  GIFTS_REFUND_OF_UNPAID: {
    en: 'This seems to be the refund of row {row}, which is itself left out.',
    es: 'Parece ser el reembolso de la fila {row}, que también se omite.',
  },
  GIFTS_SEVERAL_DONORS: {
    en: 'Several people are called {name}. These gifts are recorded as a guest’s; attach them afterwards.',
    es: 'Hay varias personas llamadas {name}. Estos donativos quedan como de un invitado; asígnelos después.',
  },
  GIFTS_OTHER_EMAIL: {
    en: 'These gifts go to the {name} who is already here, whose email is another.',
    es: 'Estos donativos se asignan a {name}, que ya está en el directorio con otro correo.',
  },
  GIFTS_UNKNOWN_DONOR_ID: {
    en: 'Nobody is known by the id “{value}” and the row has no name, so the gift is recorded without a donor.',
    es: 'Nadie tiene el ID «{value}» y la fila no trae nombre, así que el donativo queda sin donante.',
  },
  GIFTS_LIKE_ANOTHER: {
    en: '{name} already has a gift of {value} on this day. This row adds a second.',
    es: '{name} ya tiene un donativo de {value} en este día. Esta fila agrega otro.',
  },
  GIFTS_REFUND_UNMATCHED: {
    en: 'This refund of {value} fits no earlier gift of the same donor and fund. Import that gift first, or reverse it by hand.',
    es: 'Este reembolso de {value} no corresponde a un donativo anterior del mismo donante y fondo. Importe primero ese donativo o reviértalo a mano.',
  },
  GIFTS_REFUND_OF_OTHER_YEAR: {
    en: 'This refund counts against the gift of {day}, and so lowers that year.',
    es: 'Este reembolso se descuenta del donativo del {day}, así que reduce ese año.',
  },
});
