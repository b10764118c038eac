import type { Vocabulary } from '#platform/files/spreadsheet/headings.ts';
import type { Column, TableFormat } from '#platform/files/spreadsheet/table.ts';
import { statusNamed } from './person-values.ts';

const VOCABULARY = {
  firstName: {
    en: 'first name, first, given name, given names, forename, fname',
    es: 'nombre, nombres, nombre de pila, primer nombre',
  },
  lastName: {
    en: 'last name, last, surname, surnames, lname',
    es: 'apellido, apellidos, apellido paterno, primer apellido',
  },
  secondLastName: { en: 'second last name, second surname', es: 'apellido materno, segundo apellido' },
  fullName: {
    en: 'full name, name, names, member name, contact name, display name, person, name last first',
    es: 'nombre completo, nombre y apellido, nombre y apellidos, nombres y apellidos, nombre del miembro, persona',
  },
  nickname: { en: 'nickname, preferred name, goes by', es: 'apodo, sobrenombre, nombre preferido' },
  email: {
    en: 'email, email address, home email, personal email, contact email, email 1 value, mail, work email, other email',
    es: 'correo, correo electrónico, correo e, dirección de correo, dirección de correo electrónico, correo personal, correo del trabajo',
  },
  phone: {
    en: 'mobile, mobile phone, mobile no, cell, cell phone, phone, phone no, telephone, tel, contact phone, phone 1 value, whatsapp, home phone, home, work phone, work, other phone',
    es: 'celular, cel, móvil, teléfono celular, teléfono móvil, tel cel, teléfono, tlf, teléfono de contacto, teléfono de casa, teléfono fijo, teléfono del trabajo',
  },
  birthDate: {
    en: 'birthdate, birth date, date of birth, birthday, dob, bday, born',
    es: 'fecha de nacimiento, nacimiento, fecha nac, f nac, f nacimiento, cumpleaños, fecha de cumpleaños, cumple',
  },
  status: {
    en: 'membership, membership status, member status, membership type, connection status, member, status, record status',
    es: 'membresía, estado de membresía, miembro, estatus, situación',
  },
  language: { en: 'language, preferred language', es: 'idioma, idioma preferido, lengua' },
  isChild: { en: 'child, is child, minor', es: 'menor, menor de edad, niño, es niño' },
  householdRole: { en: 'family role, household role, family position', es: 'parentesco, rol familiar' },
  tags: { en: 'tags, tag, labels', es: 'etiquetas, etiqueta' },
  wantsEmail: { en: 'receives email, email opt in, subscribed', es: 'recibe correos, acepta correos' },
  refusesEmail: {
    en: 'do not email, unsubscribed, email opt out, do not contact',
    es: 'no enviar correos, no contactar',
  },
  household: {
    en: 'household name, household, family, family name',
    es: 'hogar, nombre del hogar, familia, nombre de la familia',
  },
  street: {
    en: 'street, street address, address, address line 1, home address, home address street, home address street line 1, mailing address',
    es: 'dirección, domicilio, calle',
  },
  unit: { en: 'apartment, apt, unit', es: 'apartamento, depto, apto' },
  city: { en: 'city, town, home address city', es: 'ciudad' },
  region: { en: 'state, province, region, home address state', es: 'estado, provincia' },
  postalCode: {
    en: 'zip, zip code, postal code, postcode, home address zip code, home address zip',
    es: 'código postal, cp',
  },
  personId: {
    en: 'person id, breeze id, individual id, member id, id',
    es: 'id de persona, id de miembro',
  },
  householdId: { en: 'household id, family id', es: 'id de hogar, id de familia' },
} satisfies Vocabulary<string>;

export type PersonField = keyof typeof VOCABULARY;

function refine(columns: Column<PersonField>[]): void {
  const has = (field: PersonField): boolean => columns.some((column) => column.field === field);
  const change = (
    from: PersonField,
    to: PersonField | null,
    applies?: (column: Column<PersonField>) => boolean,
  ): void => {
    for (const column of columns) if (column.field === from && (applies?.(column) ?? true)) column.field = to;
  };
  const all = (test: (sample: string) => unknown) => (column: Column<PersonField>) =>
    column.samples.length > 0 && column.samples.every(test);
  const headed = (pattern: RegExp) => (column: Column<PersonField>) => pattern.test(column.heading);

  change('street', 'unit', headed(/2\W*$/));
  change('lastName', 'secondLastName', headed(/2\W*$/));
  // "Estado" is a state or a status, Breeze's "Family" is a number, and "Home" is a phone only if it holds phones.
  change('region', 'status', (column) => column.samples.some((sample) => sample.length > 3 && statusNamed(sample)));
  if (!has('householdId'))
    change(
      'household',
      'householdId',
      all((sample) => /^\d+$/.test(sample)),
    );
  change(
    'phone',
    null,
    (column) => /^(home|work)$/i.test(column.heading) && all((sample) => /\p{L}{4}/u.test(sample))(column),
  );
  if (!has('firstName') && !has('fullName')) change('status', 'fullName', headed(/^(member|miembro)$/i));
  if (has('firstName') && !has('lastName')) change('household', 'lastName', headed(/family name/i));
  if (has('lastName')) change('fullName', has('firstName') ? null : 'firstName');
  else if (!has('fullName')) change('firstName', 'fullName', headed(/^(name\W+)?nombres?(\W+name)?\W*$/i));
}

export const PEOPLE_FORMAT: TableFormat<PersonField> = { vocabulary: VOCABULARY, dateFields: ['birthDate'], refine };
