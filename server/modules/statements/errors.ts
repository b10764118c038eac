import { defineErrors } from '#platform/errors.ts';

export const statementErrors = defineErrors({
  INVALID_EIN: {
    en: 'An EIN has nine digits, such as 12-3456789.',
    es: 'Un EIN tiene nueve dígitos, como 12-3456789.',
  },
  JOINT_NEEDS_HOUSEHOLD: {
    en: 'A joint statement is for two adults of the same household.',
    es: 'Una constancia conjunta es para dos adultos del mismo hogar.',
  },
  STATEMENTS_BUSY: {
    en: 'Statements are already being prepared. Please wait until they are done.',
    es: 'Ya se están preparando constancias. Espere a que terminen.',
  },
  NO_STATEMENTS_TO_SEND: {
    en: 'There is no statement left to send this way.',
    es: 'No queda ninguna constancia por enviar de esta forma.',
  },
  STATEMENT_EMAIL_SHARED: {
    en: 'Someone who is not on this statement reads that email too. Print it instead.',
    es: 'Ese correo también lo lee alguien que no figura en esta constancia. Mejor imprímala.',
  },
  STATEMENT_HELD: {
    en: 'This statement is held: its name, address or household was entered by someone who does not see giving. Confirm it from the dashboard first.',
    es: 'Esta constancia está retenida: alguien sin acceso a los donativos anotó su nombre, dirección u hogar. Primero confírmelo desde el panel.',
  },
  STATEMENT_EMAIL_OFF: {
    en: 'Email is not set up, so statements can only be printed.',
    es: 'El correo no está configurado, así que las constancias solo se pueden imprimir.',
  },
});
