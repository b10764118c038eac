import { defineErrors } from '#platform/errors.ts';

export const staffErrors = defineErrors({
  NOT_STAFF: {
    en: 'This account has no access to the admin portal.',
    es: 'Esta cuenta no tiene acceso al portal de administración.',
  },
  STAFF_PASSWORD_TOO_SHORT: {
    en: 'Staff need a password of at least {minimum} characters. Choose a longer one to continue.',
    es: 'El personal necesita una contraseña de al menos {minimum} caracteres. Elija una más larga para continuar.',
  },
  STAFF_PASSWORD_TOO_COMMON: {
    en: 'Your password is too easy to guess for a staff account. Choose another to continue.',
    es: 'Su contraseña es demasiado fácil de adivinar para una cuenta del personal. Elija otra para continuar.',
  },
  TWO_FACTOR_TIMED_OUT: {
    en: 'This sign-in took too long. Please start again.',
    es: 'Este inicio de sesión tardó demasiado. Vuelva a empezar.',
  },
  ROLE_NOT_HELD: { en: 'You do not have that role.', es: 'Usted no tiene ese rol.' },
  ROLE_GONE: {
    en: 'One of these roles no longer exists. Choose again.',
    es: 'Uno de estos roles ya no existe. Elija de nuevo.',
  },
  ROLE_NAME_TAKEN: { en: 'Another role has this name.', es: 'Otro rol ya tiene este nombre.' },
  ADMINISTRATOR_IS_FIXED: {
    en: 'This role can always do everything. Only its name can change.',
    es: 'Este rol siempre puede hacerlo todo. Solo se le puede cambiar el nombre.',
  },
  ONLY_ADMINISTRATOR_HAS_ALL: {
    en: 'Only the administrator’s role has “admin:*”. Choose the scopes one by one.',
    es: 'Solo el rol de administrador tiene «admin:*». Elija los permisos uno por uno.',
  },
  READY_ROLE_STAYS: {
    en: 'A role that comes with the site cannot be deleted, because other programs may ask for it.',
    es: 'Un rol que viene con el sitio no se puede eliminar, porque otros programas podrían pedirlo.',
  },
  INVITATION_GONE: {
    en: 'This invitation was already withdrawn or corrected.',
    es: 'Esta invitación ya se retiró o se corrigió.',
  },
  INVITATION_ACCEPTED: { en: 'This invitation was already accepted.', es: 'Esta invitación ya fue aceptada.' },
  INVITEE_DISABLED: {
    en: 'This account is disabled, so its link would not work. Enable it first.',
    es: 'Esta cuenta está desactivada, así que su enlace no serviría. Reactívela primero.',
  },
  BEYOND_OWN_ACCESS: {
    en: 'You cannot give or take away access that you do not have yourself.',
    es: 'No puede dar ni quitar un acceso que usted no tiene.',
  },
  LAST_SUPER_ADMIN: {
    en: 'This is the last administrator. Make someone else an administrator, and have them sign in, first.',
    es: 'Es la última persona con rol de administrador. Primero dé ese rol a otra persona y pídale que inicie sesión.',
  },
  OWN_TWO_FACTOR: {
    en: 'Turn off your own two-factor on your sign-in page, with a code.',
    es: 'Desactive su propia verificación en dos pasos en su página de acceso, con un código.',
  },
  UNKNOWN_SCOPE: {
    en: 'There is no scope “{scope}”. Choose from {scopes}.',
    es: 'No existe el permiso «{scope}». Elija entre {scopes}.',
  },
  ACCESS_OUTLASTS_TOKEN: {
    en: 'A token that expires cannot give staff access, which would outlast it. Use the portal, or a token with no expiry.',
    es: 'Un token que vence no puede dar acceso de personal, pues duraría más que él. Use el portal o un token sin vencimiento.',
  },
  TOKEN_OWNER_NOT_A_PERSON: {
    en: 'Only a signed-in administrator can take over a token.',
    es: 'Solo un administrador con sesión iniciada puede hacerse cargo de un token.',
  },
  EXPIRY_IN_PAST: { en: 'Choose a date in the future.', es: 'Elija una fecha futura.' },
  SETUP_LINK_EXPIRED: {
    en: 'This set-up link no longer works. If there is no administrator yet, restart the site to get a new one.',
    es: 'Este enlace de configuración ya no sirve. Si todavía no hay administrador, reinicie el sitio para obtener otro.',
  },
});
