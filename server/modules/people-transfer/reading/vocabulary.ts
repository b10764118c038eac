import type { Vocabulary } from '#platform/files/spreadsheet/headings.ts';

export const VOCABULARY = {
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
  suffix: { en: 'suffix, name suffix, generation', es: 'sufijo' },
  organization: {
    en: 'organization, organisation, organization name, business name',
    es: 'organización, nombre de la organización, razón social',
  },
  isOrganization: {
    en: 'is organization, is organisation, is business, is company',
    es: 'es organización, es empresa',
  },
  nickname: { en: 'nickname, preferred name, goes by', es: 'apodo, sobrenombre, nombre preferido' },
  email: {
    en: 'email, email address, home email, personal email, contact email, email 1 value, mail, work email, other email, alternate email, secondary email',
    es: 'correo, correo electrónico, correo e, dirección de correo, dirección de correo electrónico, correo personal, correo del trabajo',
  },
  phone: {
    en: 'mobile, mobile phone, mobile no, cell, cell phone, phone, phone no, telephone, tel, contact phone, phone 1 value, whatsapp, home phone, home, work phone, work, other phone',
    es: 'celular, cel, móvil, teléfono celular, teléfono móvil, tel cel, teléfono, tlf, teléfono de contacto, teléfono de casa, teléfono fijo, teléfono del trabajo',
  },
  phoneKind: { en: 'phone type, phone kind', es: 'tipo de teléfono' },
  otherEmails: { en: 'other emails', es: 'otros correos' },
  otherPhones: { en: 'other phones', es: 'otros teléfonos' },
  gender: { en: 'gender, sex', es: 'sexo, género' },
  maritalStatus: { en: 'marital status, marital', es: 'estado civil' },
  anniversary: {
    en: 'anniversary, anniversary date, wedding anniversary, wedding date, marriage date',
    es: 'aniversario, aniversario de bodas, fecha de aniversario, fecha de boda, fecha de matrimonio',
  },
  age: { en: 'age, birth year', es: 'edad, año de nacimiento' },
  grade: { en: 'grade, school grade, grade level', es: 'grado, grado escolar' },
  graduationYear: { en: 'graduation year, grad year, class of', es: 'año de graduación' },
  birthDate: {
    en: 'birthdate, birth date, date of birth, birthday, dob, bday, born',
    es: 'fecha de nacimiento, nacimiento, fecha nac, f nac, f nacimiento, cumpleaños, fecha de cumpleaños, cumple',
  },
  status: {
    en: 'membership, membership status, member status, membership type, connection status, member, status, record status',
    es: 'membresía, estado de membresía, miembro, estatus, situación',
  },
  isDeceased: {
    en: 'deceased, is deceased, dead, died, passed away',
    es: 'fallecido, fallecida, fallecido a, falleció, difunto, difunta, finado',
  },
  diedOn: {
    en: 'date of death, death date, deceased date, died on, dod',
    es: 'fecha de fallecimiento, fecha de defunción, fecha de muerte, fallecimiento, defunción',
  },
  isInactive: {
    en: 'inactive, is inactive, archived, is archived, moved away, inactive reason, inactive date',
    es: 'inactivo, inactiva, inactivo a, baja, dado de baja, motivo de baja, fecha de baja',
  },
  isActive: { en: 'active, is active', es: 'activo, activa, activo a' },
  language: { en: 'language, preferred language', es: 'idioma, idioma preferido, lengua' },
  isChild: { en: 'child, is child, minor', es: 'menor, menor de edad, niño, es niño' },
  householdRole: {
    en: 'family role, household role, family position, relationship, relation, family relationship, relationship to head, role in family',
    es: 'parentesco, rol familiar, relación, relación familiar, papel en el hogar',
  },
  tags: { en: 'tags, tag, labels', es: 'etiquetas, etiqueta' },
  wantsEmail: {
    en: 'receives email, email opt in, subscribed, is subscribed, email consent, ok to email, email preference, email status, newsletter',
    es: 'recibe correos, acepta correos, suscrito, boletín',
  },
  refusesEmail: {
    en: 'do not email, unsubscribed, is unsubscribed, unsubscribe, unsubscribed date, email unsubscribed, email opt out, no email',
    es: 'no enviar correos, no enviar correo, sin correos, baja de correos',
  },
  wantsTexts: {
    en: 'agreed to texts, text consent, texting consent, sms consent, consent to texts, consent to text, text opt in, sms opt in, ok to text, can text, receives texts, sms enabled, is sms enabled',
    es: 'aceptó mensajes de texto, acepta mensajes de texto, acepta textos, acepta mensajes, acepta sms, recibe textos, recibe mensajes de texto, consentimiento sms, consentimiento de textos',
  },
  refusesTexts: {
    en: 'do not text, text opt out, sms opt out, no texts',
    es: 'no enviar mensajes de texto, no enviar textos, no enviar mensajes',
  },
  refusesContact: { en: 'do not contact, dnc, no contact, opt out, opted out', es: 'no contactar' },
  consentSource: {
    en: 'text consent source, sms consent source, consent source, sms opt in source, opt in source',
    es: 'origen del consentimiento, fuente del consentimiento',
  },
  consentDate: {
    en: 'text consent date, sms consent date, consent date, sms opt in date, text opt in date, opt in date',
    es: 'fecha del consentimiento',
  },
  allergies: { en: 'allergies, allergy, food allergies', es: 'alergias, alergia' },
  medicalNotes: {
    en: 'medical notes, medical note, medical, medical information, medical conditions, health notes',
    es: 'notas médicas, información médica, condiciones médicas',
  },
  backgroundCheckedOn: {
    en: 'background check, background check date, background check created at, background check completed, background checked on',
    es: 'verificación de antecedentes, fecha de verificación de antecedentes, antecedentes',
  },
  backgroundCheckExpiresOn: {
    en: 'background check expires, background check expires on, background check expiration, background check expiration date, background check expiry',
    es: 'vencimiento de antecedentes, vencimiento de la verificación de antecedentes',
  },
  backgroundCheckCleared: { en: 'background check cleared, background check passed', es: 'antecedentes aprobados' },
  baptism: {
    en: 'baptism, baptism date, baptized, date baptized, is baptized',
    es: 'bautismo, bautizo, fecha de bautismo, fecha de bautizo, bautizado',
  },
  baptismOfficiant: { en: 'baptized by', es: 'bautizado por' },
  baptismPlace: { en: 'baptism place, baptism location', es: 'lugar de bautismo' },
  dedication: {
    en: 'dedication, dedication date, child dedication',
    es: 'presentación, fecha de presentación, dedicación',
  },
  membership: {
    en: 'membership date, member since, date joined, joined, join date',
    es: 'fecha de membresía, miembro desde',
  },
  wedding: { en: 'wedding', es: 'boda' },
  funeral: { en: 'funeral, funeral date', es: 'fecha del funeral' },
  household: {
    en: 'household name, household, family, family name',
    es: 'hogar, nombre del hogar, familia, nombre de la familia',
  },
  greeting: { en: 'household greeting, family greeting, greeting', es: 'saludo del hogar, saludo' },
  street: {
    en: 'street, street address, address, address line 1, home address, home address street, home address street line 1, mailing address',
    es: 'dirección, domicilio, calle',
  },
  unit: { en: 'apartment, apt, unit', es: 'apartamento, depto, apto' },
  city: { en: 'city, town, home address city', es: 'ciudad' },
  region: { en: 'state, province, region, home address state', es: 'estado, provincia' },
  postalCode: {
    en: 'zip, zip code, postal code, postcode, home address zip code, home address zip, home address postal code',
    es: 'código postal, cp',
  },
  personId: {
    en: 'person id, breeze id, individual id, member id, planning center id, pco id, id',
    es: 'id de persona, id de miembro',
  },
  formerIds: { en: 'former ids, former id, legacy id, old id, remote id', es: 'id anteriores, id anterior' },
  householdId: { en: 'household id, family id', es: 'id de hogar, id de familia' },
} satisfies Vocabulary<string>;

export const NEW_FIELD = 'newField';

/** Also one of the church's own fields, by its id, or one that the import adds. */
export type PersonField = keyof typeof VOCABULARY | `custom:${string}` | typeof NEW_FIELD;
