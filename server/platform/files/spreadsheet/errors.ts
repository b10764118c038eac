import { defineErrors } from '#platform/errors.ts';

/** Why a whole file is refused. */
export const fileErrors = defineErrors({
  SHEET_FILE_TOO_LARGE: {
    en: 'The file is larger than {limit} MB. Split it, or remove the columns that you do not need.',
    es: 'El archivo pesa más de {limit} MB. Divídalo o quite las columnas que no necesita.',
  },
  SHEET_UNPACKS_TOO_LARGE: {
    en: 'The workbook unpacks to more than {limit} MB. Save the sheet that you need as CSV.',
    es: 'El libro ocupa más de {limit} MB al descomprimirse. Guarde como CSV la hoja que necesita.',
  },
  SHEET_TOO_MANY_ROWS: {
    en: 'The file has more than {limit} rows. Split it into smaller files.',
    es: 'El archivo tiene más de {limit} filas. Divídalo en archivos más pequeños.',
  },
  SHEET_TOO_MANY_COLUMNS: {
    en: 'The file has more than {limit} columns. Remove those that you do not need.',
    es: 'El archivo tiene más de {limit} columnas. Quite las que no necesita.',
  },
  SHEET_TOO_MANY_SHEETS: {
    en: 'The workbook has more than {limit} sheets. Save the sheet that you need as CSV.',
    es: 'El libro tiene más de {limit} hojas. Guarde como CSV la hoja que necesita.',
  },
  SHEET_TOO_MANY_CELLS: {
    en: 'The file has more than {limit} cells. Split it, or remove the sheets and columns that you do not need.',
    es: 'El archivo tiene más de {limit} celdas. Divídalo o quite las hojas y columnas que no necesita.',
  },
  SHEET_TOO_MUCH_TEXT: {
    en: 'The cells hold more than {limit} characters in all. Split the file, or remove its long notes.',
    es: 'Las celdas suman más de {limit} caracteres. Divida el archivo o quite las notas largas.',
  },
  SHEET_ROW_TOO_LONG: {
    en: 'Row {row} has more than {limit} characters. Look for a very long note, or a quotation mark that is never closed.',
    es: 'La fila {row} tiene más de {limit} caracteres. Busque una nota muy larga o unas comillas sin cerrar.',
  },
  SHEET_STRAY_CELL: {
    en: 'Row {row}, far below the rest, has something in it. Delete that row and save again.',
    es: 'La fila {row}, muy por debajo de las demás, tiene algo escrito. Elimínela y vuelva a guardar.',
  },
  SHEET_EMPTY: { en: 'The file is empty.', es: 'El archivo está vacío.' },
  SHEET_UNREADABLE: {
    en: 'This is not a CSV or .xlsx file, or it is damaged. Open it in your spreadsheet program and save it as CSV or .xlsx.',
    es: 'No es un archivo CSV ni .xlsx, o está dañado. Ábralo en su programa de hojas de cálculo y guárdelo como CSV o .xlsx.',
  },
  SHEET_OLD_OR_LOCKED: {
    en: 'This is an old .xls workbook, or it has a password. Save it as .xlsx without a password, or as CSV.',
    es: 'Es un libro .xls antiguo o tiene contraseña. Guárdelo como .xlsx sin contraseña, o como CSV.',
  },
  SHEET_OPEN_QUOTE: {
    en: 'A quotation mark in row {row} is never closed. Remove it or close it.',
    es: 'En la fila {row} hay unas comillas sin cerrar. Quítelas o ciérrelas.',
  },
  SHEET_NOT_FOUND: { en: 'The file has no sheet “{name}”.', es: 'El archivo no tiene la hoja «{name}».' },
  SHEET_ROW_NOT_FOUND: {
    en: 'Row {row} is empty, so it cannot hold the headings.',
    es: 'La fila {row} está vacía, así que no puede tener los encabezados.',
  },
  SHEET_COLUMN_NOT_FOUND: { en: 'The sheet has no column “{name}”.', es: 'La hoja no tiene la columna «{name}».' },
  SHEET_UNKNOWN_FIELD: {
    en: 'There is no field “{field}”. Choose from {fields}.',
    es: 'No existe el campo «{field}». Elija entre {fields}.',
  },
});

/** What is wrong with one row or value. */
export const cellErrors = defineErrors({
  COLUMN_UNDECIDED: {
    en: 'The column “{name}” looks like a flag, a status or another detail ({value}) that may change what its rows mean. Choose what it is, or not to import it.',
    es: 'La columna «{name}» parece una marca, un estado u otro dato ({value}) que puede cambiar el sentido de sus filas. Elija qué es, o que no se importe.',
  },
  COLUMN_GUESSED: {
    en: 'The heading is not known, so the column was recognized by its values ({value}). Check what it is taken to mean.',
    es: 'El encabezado no es conocido, así que la columna se reconoció por sus datos ({value}). Revise qué se entendió.',
  },
  COLUMN_WITHHELD: {
    en: 'This column seems to hold medical or other private matters that you may not see, so it is neither shown nor imported. Someone who may can import the same file afterwards.',
    es: 'Esta columna parece contener datos médicos u otros asuntos privados que usted no puede ver, así que no se muestra ni se importa. Quien tenga permiso puede importar el mismo archivo después.',
  },
  COLUMN_OUTRANKED: {
    en: '“{value}” is not kept, because the column “{name}” means the same and comes first. The same goes for later rows. Give one of the two another meaning to keep both.',
    es: '«{value}» no se guarda porque la columna «{name}» significa lo mismo y tiene prioridad. Igual ocurre en las filas siguientes. Dé otro significado a una de las dos para guardar ambas.',
  },
  CELL_ALARMING: {
    en: '“{value}” may change what this row means, and the import does not act on it.',
    es: '«{value}» puede cambiar el sentido de esta fila, y la importación no lo tiene en cuenta.',
  },
  CELL_TOO_MANY: {
    en: 'This row has more cells than there are headings, so its values may be in the wrong columns. Look for a separator inside a value.',
    es: 'Esta fila tiene más celdas que encabezados, así que sus datos pueden estar en otra columna. Busque un separador dentro de un dato.',
  },
  CELL_OTHER_SHEET: {
    en: 'The sheet “{name}” has such columns too, and is not read. Import it afterwards by choosing that sheet.',
    es: 'La hoja «{name}» también tiene columnas así y no se lee. Impórtela después eligiendo esa hoja.',
  },
  CELL_NOT_A_DATE: {
    en: '“{value}” is not a real date. Write it like 1950-07-04.',
    es: '«{value}» no es una fecha válida. Escríbala como 1950-07-04.',
  },
  CELL_DATE_INCOMPLETE: {
    en: '“{value}” needs both a month and a day.',
    es: 'A «{value}» le falta el mes o el día.',
  },
  CELL_DATE_AMBIGUOUS: {
    en: '“{value}” could be month first or day first. Choose the order of the dates.',
    es: '«{value}» puede llevar primero el mes o el día. Elija el orden de las fechas.',
  },
  CELL_NOT_A_PHONE: {
    en: '“{value}” is not a phone number with its area code, such as (559) 555-0123 or +52 55 1234 5678.',
    es: '«{value}» no es un teléfono con código de área, como (559) 555-0123 o +52 55 1234 5678.',
  },
  CELL_PHONE_ROUNDED: {
    en: '“{value}” is a phone number that the spreadsheet rounded. Format the column as text and save again.',
    es: '«{value}» es un teléfono que la hoja de cálculo redondeó. Dé formato de texto a la columna y vuelva a guardar.',
  },
  CELL_NOT_AN_EMAIL: { en: '“{value}” is not an email address.', es: '«{value}» no es un correo electrónico.' },
  CELL_NOT_YES_OR_NO: { en: '“{value}” is neither yes nor no.', es: '«{value}» no es ni sí ni no.' },
  CELL_PARTLY_READ: {
    en: 'Only a part of “{value}” could be read, and the rest is not kept.',
    es: 'Solo se pudo leer una parte de «{value}», y el resto no se guarda.',
  },
  CELL_SEVERAL_VALUES: {
    en: '“{value}” holds more than one. Only the first is kept.',
    es: '«{value}» contiene más de uno. Solo se guarda el primero.',
  },
  CELL_ENCODING_UNSURE: {
    en: '“{value}” may have a misread accent. Choose the encoding in which it looks right: Windows-1252 or Mac Roman.',
    es: 'Puede que «{value}» tenga un acento mal leído. Elija la codificación con la que se vea bien: Windows-1252 o Mac Roman.',
  },
  CELL_GARBLED: {
    en: '“{value}” seems to have a garbled accent. Choose another encoding, or correct it in the file.',
    es: 'Parece que «{value}» tiene un acento mal leído. Elija otra codificación o corríjalo en el archivo.',
  },
  CELL_LOST_LETTERS: {
    en: '“{value}” seems to have lost an accented letter when the file was saved.',
    es: 'Parece que «{value}» perdió una letra con acento al guardar el archivo.',
  },
});

/** Why an import cannot take its next step. */
export const runErrors = defineErrors({
  IMPORT_HAS_LOSSES: {
    en: 'Nothing was imported, because some rows or values cannot be read ({count}). Correct them, or accept leaving them out.',
    es: 'No se importó nada porque hay filas o datos que no se pueden leer ({count}). Corríjalos o acepte omitirlos.',
  },
  IMPORT_ALREADY_STARTED: {
    en: 'This import has already been started.',
    es: 'Esta importación ya se inició.',
  },
  IMPORT_NOT_UNDOABLE: {
    en: 'Only a finished import can be undone, and only once.',
    es: 'Solo se puede deshacer una importación terminada, y solo una vez.',
  },
});
