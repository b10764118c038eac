import { defineErrors } from '#platform/errors.ts';

export const transferErrors = defineErrors({
  IMPORT_NO_NAME_COLUMN: {
    en: 'No column holds names. Choose the one that does, or give it a heading such as First Name.',
    es: 'Ninguna columna tiene nombres. Elija la que los tiene o póngale un encabezado como Nombre.',
  },
  IMPORT_NO_PEOPLE: { en: 'There is nobody below the headings.', es: 'No hay nadie debajo de los encabezados.' },
  IMPORT_NO_NAME: { en: 'This row has no name.', es: 'Esta fila no tiene nombre.' },
  IMPORT_NO_FIRST_NAME: { en: '“{value}” has no first name.', es: 'A «{value}» le falta el nombre de pila.' },
  IMPORT_ODD_NAME: {
    en: '“{value}” does not look like a person’s name.',
    es: '«{value}» no parece el nombre de una persona.',
  },
  IMPORT_TWO_PEOPLE: {
    en: '“{value}” looks like two people, and is read as one. Give each their own row.',
    es: '«{value}» parece ser dos personas y se lee como una. Ponga a cada una en su propia fila.',
  },
  IMPORT_NAME_SPLIT: {
    en: 'Read as first name “{firstName}” and last name “{lastName}”. If that is wrong, write it as “Last, First”.',
    es: 'Se lee como nombre «{firstName}» y apellido «{lastName}». Si no es así, escríbalo como «Apellido, Nombre».',
  },
  IMPORT_UNLIKELY_BIRTHDAY: {
    en: '“{value}” would make this person very old. It may stand for an unknown date.',
    es: 'Con «{value}» esta persona sería muy mayor. Puede que indique una fecha desconocida.',
  },
  IMPORT_IMPOSSIBLE_BIRTHDAY: {
    en: '“{value}” is in the future or too long ago to be a birthday.',
    es: '«{value}» es una fecha futura o demasiado antigua para un nacimiento.',
  },
  IMPORT_UNKNOWN_STATUS: {
    en: '“{value}” is not a status. Use visitor, regular, member, inactive or deceased.',
    es: '«{value}» no es un estado. Use visitante, asistente, miembro, inactivo o fallecido.',
  },
  IMPORT_UNKNOWN_LANGUAGE: {
    en: '“{value}” is neither English nor Spanish.',
    es: '«{value}» no es inglés ni español.',
  },
  IMPORT_REPEATED_ROW: {
    en: '{name} is also in row {row}. The two rows make one person.',
    es: '{name} también aparece en la fila {row}. Las dos filas forman una sola persona.',
  },
  IMPORT_MATCHED_BY_NAME: {
    en: 'Only the name shows that this is the {name} who is already here.',
    es: 'Solo el nombre indica que se trata de {name}, que ya está en el directorio.',
  },
  IMPORT_NAMESAKE: {
    en: 'Another {name} is already here, with other details. This row adds a second person.',
    es: 'Ya hay otra persona llamada {name}, con otros datos. Esta fila agrega a una segunda.',
  },
  IMPORT_SEVERAL_MATCHES: {
    en: 'Several people called {name} are already here. Add an email, phone or birthday that tells which this is.',
    es: 'Ya hay varias personas llamadas {name}. Agregue un correo, teléfono o fecha de nacimiento que indique cuál es.',
  },
  IMPORT_DIFFERS: {
    en: '{name} already has something other than “{value}” here, which is kept.',
    es: '{name} ya tiene aquí un dato distinto de «{value}», y se conserva.',
  },
  IMPORT_PHONE_HAS_CONSENT: {
    en: '{name} agreed to texts at another number, which is kept. Change it on their page.',
    es: '{name} aceptó recibir mensajes en otro número, que se conserva. Cámbielo en su ficha.',
  },
});
