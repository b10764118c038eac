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
    en: '“{value}” is in the future or too long ago.',
    es: '«{value}» es una fecha futura o demasiado antigua.',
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
    en: '{name} is also in row {row}. The two rows make one person unless you choose otherwise.',
    es: '{name} también aparece en la fila {row}. Las dos filas forman una sola persona, salvo que elija otra cosa.',
  },
  IMPORT_MATCHED_BY_NAME: {
    en: 'Only the name shows that this is the {name} who is already here.',
    es: 'Solo el nombre indica que se trata de {name}, que ya está en el directorio.',
  },
  IMPORT_NAMESAKE: {
    en: 'Another {name} is already here, with other details. This row adds a second person unless you choose otherwise.',
    es: 'Ya hay otra persona llamada {name}, con otros datos. Esta fila agrega a una segunda, salvo que elija otra cosa.',
  },
  IMPORT_SEVERAL_MATCHES: {
    en: 'Several people called {name} are already here. Choose which this is.',
    es: 'Ya hay varias personas llamadas {name}. Elija cuál es.',
  },
  IMPORT_DIFFERS: {
    en: '{name} already has something other than “{value}” here, which is kept.',
    es: '{name} ya tiene aquí un dato distinto de «{value}», y se conserva.',
  },
  IMPORT_UNKNOWN_GENDER: { en: '“{value}” is neither female nor male.', es: '«{value}» no es mujer ni hombre.' },
  IMPORT_M_IS_MALE: {
    en: '“M” is read as male. If it stands for “mujer”, write the whole word.',
    es: '«M» se lee como masculino. Si significa «mujer», escriba la palabra completa.',
  },
  IMPORT_UNKNOWN_MARITAL_STATUS: {
    en: '“{value}” is not a marital status. Use single, married, widowed, divorced or separated.',
    es: '«{value}» no es un estado civil. Use soltero, casado, viudo, divorciado o separado.',
  },
  IMPORT_UNKNOWN_GRADE: {
    en: '“{value}” is not a grade. Use preschool, K, or 1 to 12.',
    es: '«{value}» no es un grado. Use preescolar, kínder o del 1 al 12.',
  },
  IMPORT_GRADE_DIFFERS: {
    en: 'The grade does not fit graduating in {value}. The year is kept.',
    es: 'El grado no corresponde a graduarse en {value}. Se guarda el año.',
  },
  IMPORT_NOT_A_YEAR: { en: '“{value}” is not a year.', es: '«{value}» no es un año.' },
  IMPORT_NOT_AN_AGE: { en: '“{value}” is not an age.', es: '«{value}» no es una edad.' },
  IMPORT_NO_YEAR: { en: '“{value}” needs a year.', es: 'A «{value}» le falta el año.' },
  IMPORT_DAY_AHEAD: { en: '“{value}” is in the future.', es: '«{value}» es una fecha futura.' },
  IMPORT_DIED_BEFORE_BIRTH: {
    en: 'The date of death, {value}, is before the birthday.',
    es: 'La fecha de fallecimiento, {value}, es anterior al nacimiento.',
  },
  IMPORT_DEATH_UNDATED: {
    en: '“{value}” is not a whole date in the past. The person is taken to be deceased, with no date.',
    es: '«{value}» no es una fecha pasada completa. La persona se toma por fallecida, sin fecha.',
  },
  IMPORT_TAKEN_FOR_DECEASED: {
    en: '“{value}” is taken to mean that this person has died.',
    es: 'Se entiende por «{value}» que esta persona falleció.',
  },
  IMPORT_TAKEN_FOR_INACTIVE: {
    en: '“{value}” is taken to mean inactive, and is not itself kept.',
    es: '«{value}» se entiende como inactivo, y el texto no se guarda.',
  },
  IMPORT_TAKEN_FOR_NO: {
    en: '“{value}” is neither yes nor no, so it is taken to mean that they do not want these messages.',
    es: '«{value}» no es ni sí ni no, así que se entiende que no quiere estos mensajes.',
  },
  IMPORT_TAKEN_FOR_CHILD: {
    en: '“{value}” with no age is taken for a child. Add a birthday if this is an adult.',
    es: '«{value}», sin edad, se toma por menor. Agregue su fecha de nacimiento si es mayor de edad.',
  },
  IMPORT_TAKEN_FOR_ADULT: {
    en: '“{value}” with no age is taken for an adult. Add a birthday if this is a child.',
    es: '«{value}», sin edad, se toma por mayor de edad. Agregue su fecha de nacimiento si es menor.',
  },
  IMPORT_YOUNG_ADULT: {
    en: 'The file makes this person an adult, although they are {age}.',
    es: 'Según el archivo esta persona es adulta, aunque su edad es {age}.',
  },
  IMPORT_GROWN_CHILD: {
    en: 'The file makes this person a child, although they are {age}.',
    es: 'Según el archivo esta persona es menor, aunque su edad es {age}.',
  },
  IMPORT_TAKEN_FOR_ORGANIZATION: {
    en: '“{value}” is taken for an organization.',
    es: '«{value}» se toma por una organización.',
  },
  IMPORT_PERSON_AT_ORGANIZATION: {
    en: 'The row names a person, so the organization “{value}” is not kept. Make its column a new field to keep it.',
    es: 'La fila nombra a una persona, así que la organización «{value}» no se guarda. Para guardarla, haga de su columna un campo nuevo.',
  },
  IMPORT_CHECK_UNDATED: {
    en: 'The background check is cleared but has no date, so it is not recorded.',
    es: 'La verificación de antecedentes está aprobada pero no tiene fecha, así que no se registra.',
  },
  IMPORT_CHECK_NOT_CLEARED: {
    en: 'The background check has a date but is not cleared.',
    es: 'La verificación de antecedentes tiene fecha pero no está aprobada.',
  },
  IMPORT_CHECK_REVERSED: {
    en: 'The background check expires before it was made.',
    es: 'La verificación de antecedentes vence antes de su fecha.',
  },
  IMPORT_SHORT_ZIP: {
    en: '“{value}” is too short for a ZIP code. It is kept as written.',
    es: '«{value}» es muy corto para un código postal. Se guarda tal como está.',
  },
  IMPORT_ZIP_PADDED: {
    en: '“{value}” is taken for {whole}, since spreadsheets drop leading zeros.',
    es: '«{value}» se toma por {whole}, porque las hojas de cálculo quitan los ceros iniciales.',
  },
  IMPORT_FIELD_TWICE: {
    en: '“{value}” is for a field that another column has already filled.',
    es: '«{value}» es para un campo que ya llenó otra columna.',
  },
  IMPORT_PRIVATE_COLUMN: {
    en: 'This column seems to hold medical or other private matters. If kept as a new field, it is seen only by those who may see such matters, and not by the whole office.',
    es: 'Esta columna parece contener datos médicos u otros asuntos privados. Si se guarda como campo nuevo, solo la ven quienes tienen permiso para esos asuntos, y no toda la oficina.',
  },
  IMPORT_PRIVATE_IN_OPEN_FIELD: {
    en: 'This column seems to hold medical or other private matters, and the whole office sees the field that you chose for it. Choose a private field, or do not import it.',
    es: 'Esta columna parece contener datos médicos u otros asuntos privados, y toda la oficina ve el campo que usted eligió. Elija un campo privado o no la importe.',
  },
  IMPORT_GREETING_STALE: {
    en: 'The greeting “{value}” includes someone who has died or is not in this household, so it is not used.',
    es: 'El saludo «{value}» incluye a alguien que falleció o no está en este hogar, así que no se usa.',
  },
  IMPORT_TOO_MANY_FIELDS: {
    en: 'The church can have {limit} fields of its own. Make fewer columns into new fields.',
    es: 'La iglesia puede tener {limit} campos propios. Convierta menos columnas en campos nuevos.',
  },
  IMPORT_OTHER_GENERATION: {
    en: '{name} is already here with the same details, but only one of the two has a suffix such as Jr. This row adds a second person unless you choose otherwise.',
    es: 'Ya está {name} con los mismos datos, pero solo una de las dos personas lleva un sufijo como Jr. o hijo. Esta fila agrega a una segunda, salvo que elija otra cosa.',
  },
  IMPORT_SIMILAR: {
    en: '{name} is already here with the same first name and email or phone. This row adds a second person unless you choose otherwise.',
    es: 'Ya está {name}, con el mismo nombre de pila y el mismo correo o teléfono. Esta fila agrega a una segunda persona, salvo que elija otra cosa.',
  },
  IMPORT_ID_OF_ANOTHER: {
    en: 'The id {value} is already that of {name}, whose details are different. This row adds a second person unless you choose otherwise.',
    es: 'El ID {value} ya es el de {name}, que tiene otros datos. Esta fila agrega a una segunda persona, salvo que elija otra cosa.',
  },
  IMPORT_ERASED: {
    en: '{name} seems to be someone who erased their own record, so the row is skipped.',
    es: 'Parece que {name} borró su propia ficha, así que se omite la fila.',
  },
  IMPORT_DELETED: {
    en: '{name} seems to be someone whom the office deleted, so the row is skipped.',
    es: 'Parece que la oficina eliminó a {name}, así que se omite la fila.',
  },
  IMPORT_SAME_RECORD: {
    en: 'Another row is also {name}, so only this row’s ids and opt-outs are used.',
    es: 'Otra fila también es {name}, así que de esta solo se usan los ID y las bajas de mensajes.',
  },
  IMPORT_CHOICE_UNUSED: {
    en: 'The choice for this row has no effect: the row is not in doubt, or that person is not one of those offered.',
    es: 'La elección para esta fila no tiene efecto: la fila no es dudosa, o esa persona no está entre las propuestas.',
  },
  IMPORT_EDITED_SINCE: {
    en: '“{value}” was changed or removed on the record of {name}, and is not put back.',
    es: '«{value}» se cambió o se quitó en la ficha de {name}, y no se repone.',
  },
  IMPORT_MOVED_SINCE: {
    en: '{name} was moved out of a household here, and is left where they are now.',
    es: 'A {name} se le sacó de un hogar aquí, y se queda donde está ahora.',
  },
  IMPORT_UNDO_GUARDED: {
    en: 'This import saved details that your role may not see. Ask whoever ran it, or an administrator, to undo it.',
    es: 'Esta importación guardó datos que su rol no puede ver. Pida a quien la hizo, o a un administrador, que la deshaga.',
  },
  IMPORT_AGREED_SINCE: {
    en: '{name} said no before and has since agreed here, which is kept.',
    es: '{name} dijo que no antes y después aceptó aquí, y eso se conserva.',
  },
  IMPORT_CONSENT_REFUSED: {
    en: 'There is a no to texts for {name} or this number, so the file’s yes is not imported.',
    es: 'Hay un no a los mensajes de texto de {name} o de este número, así que no se importa el sí del archivo.',
  },
  IMPORT_CONSENT_WITHOUT_PHONE: {
    en: 'The yes to texts is not imported, because the row has no phone, or not the one that {name} has here.',
    es: 'No se importa el sí a los mensajes de texto porque la fila no tiene teléfono, o no es el que {name} tiene aquí.',
  },
  IMPORT_EMAIL_REFUSED: {
    en: 'There is a no to email for {name} or this address, so no news is sent there.',
    es: 'Hay un no a los correos de {name} o de esta dirección, así que no se envían noticias allí.',
  },
  PHOTO_OF_NOBODY: { en: '“{name}” is nobody’s name or id.', es: '«{name}» no es el nombre ni el ID de nadie.' },
  PHOTO_OF_SEVERAL: {
    en: '“{name}” fits several people. Add the photo on the right person’s page.',
    es: '«{name}» corresponde a varias personas. Agregue la foto en la ficha de la persona correcta.',
  },
  PHOTO_ALREADY_SET: { en: '{name} already has a photo, which is kept.', es: '{name} ya tiene foto, y se conserva.' },
  IMPORT_PHONE_HAS_CONSENT: {
    en: '{name} agreed to texts at another number, which is kept. Change it on their page.',
    es: '{name} aceptó recibir mensajes en otro número, que se conserva. Cámbielo en su ficha.',
  },
});
