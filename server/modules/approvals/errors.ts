import { defineErrors } from '#platform/errors.ts';

export const approvalErrors = defineErrors({
  APPROVAL_HAS_ROLE: {
    en: 'This account belongs to the staff. Take its roles away first.',
    es: 'Esta cuenta es del equipo de la iglesia. Primero quítele sus roles.',
  },
  WELCOME_CODE_WRONG: {
    en: 'That is not the current code. Check it, or ask at church for the new one.',
    es: 'Ese no es el código vigente. Revíselo o pida el nuevo en la iglesia.',
  },
  WELCOME_CODE_DECLINED: {
    en: 'The code does not work for this account. Please talk to the church office.',
    es: 'El código no funciona con esta cuenta. Por favor, hable con la oficina de la iglesia.',
  },
});
