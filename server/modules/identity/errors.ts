import { defineErrors } from '#platform/errors.ts';

export const identityErrors = defineErrors({
  EMAIL_AND_PASSWORD_REQUIRED: {
    en: 'Email and password are required',
    es: 'Se requieren el correo electrónico y la contraseña',
  },
  PHONE_AND_PASSWORD_REQUIRED: {
    en: 'Phone and password are required',
    es: 'Se requieren el teléfono y la contraseña',
  },
  MAGIC_LINK_EMAIL_REQUIRED: {
    en: 'Email is required for magic link',
    es: 'Escriba su correo electrónico para enviarle el código',
  },
  SIGN_UP_DETAILS_REQUIRED: {
    en: 'Full name, email, and password are required',
    es: 'Se requieren el nombre completo, el correo electrónico y la contraseña',
  },
  PHONE_SIGN_UP_DETAILS_REQUIRED: {
    en: 'Full name, phone, and password are required',
    es: 'Se requieren el nombre completo, el teléfono y la contraseña',
  },
  PASSWORDS_DIFFER: { en: 'Passwords do not match', es: 'Las contraseñas no coinciden' },
  PASSWORD_TOO_SHORT: {
    en: 'Password must be at least {minimum} characters long',
    es: 'La contraseña debe tener al menos {minimum} caracteres',
  },
  INVALID_CREDENTIALS: {
    en: 'Invalid email or password. Please try again.',
    es: 'El correo electrónico o la contraseña no son correctos. Inténtelo de nuevo.',
  },
  INVALID_PHONE_CREDENTIALS: {
    en: 'Invalid phone or password. Please try again.',
    es: 'El teléfono o la contraseña no son correctos. Inténtelo de nuevo.',
  },
  EMAIL_NOT_CONFIRMED: {
    en: 'Please check your email and click the confirmation link first.',
    es: 'Primero revise su correo y abra el enlace de confirmación.',
  },
  PHONE_NOT_CONFIRMED: {
    en: 'Please enter the code that we texted you first.',
    es: 'Primero escriba el código que le enviamos por mensaje de texto.',
  },
  ACCOUNT_NOT_KNOWN: {
    en: 'This opens once the church has confirmed your account. Scan the welcome code at church, or ask the office.',
    es: 'Podrá hacerlo cuando la iglesia confirme su cuenta. Escanee el código de bienvenida en la iglesia o hable con la oficina.',
  },
  ACCOUNT_DISABLED: {
    en: 'This account has been turned off. Please contact the church office.',
    es: 'Esta cuenta está desactivada. Comuníquese con la oficina de la iglesia.',
  },
  LINK_EXPIRED: {
    en: 'This link has expired or was already used. Please ask for a new one.',
    es: 'Este enlace venció o ya se usó. Pida uno nuevo.',
  },
  WRONG_CODE: {
    en: 'That code is not right or has expired. Check it, or ask for a new one.',
    es: 'Ese código no es correcto o ya venció. Revíselo o pida uno nuevo.',
  },
  PASSWORDS_PAUSED: {
    en: 'Too many wrong passwords. Sign in with a link or code instead, or try again in {wait}.',
    es: 'Demasiadas contraseñas incorrectas. Entre con un enlace o código, o vuelva a intentarlo en {wait}.',
  },
  CODES_PAUSED: {
    en: 'Too many codes were asked for. If you have an account, open the spare link that we sent you in the last day. Otherwise try again in {wait}.',
    es: 'Se pidieron demasiados códigos. Si tiene una cuenta, abra el enlace de respaldo que le enviamos en las últimas 24 horas. Si no, vuelva a intentarlo en {wait}.',
  },
  NUMBER_NOT_TEXTED: {
    en: 'We cannot send texts to this number. Please use an email address instead.',
    es: 'No podemos enviar textos a este número. Use un correo electrónico.',
  },
  SESSION_ENDED: {
    en: 'You have been signed out. Please sign in again.',
    es: 'Su sesión terminó. Vuelva a iniciar sesión.',
  },
  WRONG_PASSWORD: { en: 'That is not your current password.', es: 'Esa no es su contraseña actual.' },
  WRONG_SECOND_FACTOR: {
    en: 'That code is not right or was already used. Try the next one.',
    es: 'Ese código no es correcto o ya se usó. Pruebe con el siguiente.',
  },
  SECOND_FACTOR_NEEDED: {
    en: 'First confirm that it is you, with your passkey, your authenticator app or a recovery code.',
    es: 'Primero confirme que es usted con su llave de acceso, su aplicación de autenticación o un código de recuperación.',
  },
  TWO_FACTOR_ALREADY_ON: {
    en: 'You already have an authenticator app. Choose to move it to another phone instead.',
    es: 'Ya tiene una aplicación de autenticación. Elija pasarla a otro teléfono.',
  },
  TWO_FACTOR_OFF: { en: 'Two-factor is off.', es: 'La verificación en dos pasos está desactivada.' },
  LAST_SECOND_FACTOR: {
    en: 'Your role needs two-factor. Add a passkey or an authenticator app before you remove this one.',
    es: 'Su rol requiere la verificación en dos pasos. Antes de quitar este método, agregue una llave de acceso o una aplicación de autenticación.',
  },
  PASSKEYS_UNAVAILABLE: {
    en: 'Passkeys need a site with a domain name and HTTPS.',
    es: 'Las llaves de acceso requieren un sitio con nombre de dominio y HTTPS.',
  },
  UNKNOWN_PASSKEY: {
    en: 'That passkey does not open an account here. It may have been removed. Please use another way.',
    es: 'Esa llave de acceso no abre ninguna cuenta aquí. Es posible que se haya quitado. Use otro método.',
  },
  PASSKEY_REFUSED: {
    en: 'We could not check that passkey. Please try again.',
    es: 'No pudimos comprobar esa llave de acceso. Inténtelo de nuevo.',
  },
  TOO_MANY_PASSKEYS: {
    en: 'You already have {limit} passkeys. Remove one first.',
    es: 'Ya tiene {limit} llaves de acceso. Primero quite una.',
  },
  PASSWORD_NEEDED: {
    en: 'To keep your account safe, type your password first.',
    es: 'Para proteger su cuenta, primero escriba su contraseña.',
  },
  PASSWORD_TOO_COMMON: {
    en: 'That password is too easy to guess. Try three or four unrelated words, without your name or the church’s.',
    es: 'Esa contraseña es demasiado fácil de adivinar. Pruebe con tres o cuatro palabras sin relación entre sí, sin su nombre ni el de la iglesia.',
  },
  FRESH_SIGN_IN_NEEDED: {
    en: 'To keep your account safe, sign out and sign in with a new link or code, then make this change.',
    es: 'Para proteger su cuenta, cierre sesión, entre con un enlace o código nuevo y luego haga este cambio.',
  },
  ACCOUNT_ALREADY_LINKED: {
    en: 'This account belongs to another person’s record. Unlink it there first, or merge the two records.',
    es: 'Esta cuenta pertenece a la ficha de otra persona. Desvincúlela allí primero o combine las dos fichas.',
  },
  OWN_PERSON_LINK: {
    en: 'This would open another record to your own account, so a colleague has to do it.',
    es: 'Esto le daría a su propia cuenta acceso a otra ficha, así que debe hacerlo otra persona del equipo.',
  },
  STAFF_ACCOUNT_NOT_LOST: {
    en: 'This account has a staff role, so an administrator has to turn it off.',
    es: 'Esta cuenta tiene una función en el equipo, así que debe desactivarla quien administra el sitio.',
  },
  RECORD_CHANGE_GONE: {
    en: 'This change does not wait for you: it was confirmed, or the record has changed again.',
    es: 'Este cambio no espera su confirmación: se confirmó o la ficha volvió a cambiar.',
  },
  LAST_ADMIN_CANNOT_LEAVE: {
    en: 'You are the only administrator. Make someone else an administrator before you delete your account.',
    es: 'Usted es la única persona que administra el sitio. Nombre a otra antes de eliminar su cuenta.',
  },
  ADDRESS_TAKEN: {
    en: 'Another account already uses {address}. If it is yours, sign in to it and delete it, or ask the office.',
    es: 'Otra cuenta ya usa {address}. Si es suya, entre en ella y elimínela, o hable con la oficina.',
  },
  ADDRESS_SHARED: {
    en: 'More than one adult uses {address}. Give an email or phone that is this person’s alone.',
    es: 'Más de un adulto usa {address}. Escriba un correo o teléfono que sea solo de esta persona.',
  },
  REPLY_ADDRESS_SHARED: {
    en: 'Another adult reads this address too. Answer another way, or confirm that they may see this.',
    es: 'Otro adulto también lee lo que llega ahí. Responda por otro medio, o confirme que puede ver esto.',
  },
  ADDRESS_STILL_SHARED: {
    en: 'The church still has this for another adult too. Ask the office to correct it.',
    es: 'La iglesia todavía lo tiene anotado también para otra persona. Pida a la oficina que lo corrija.',
  },
  TOO_MANY_SHARERS: {
    en: '{limit} accounts already share this address. Please use another email or phone.',
    es: 'Ya hay {limit} cuentas con esta dirección. Use otro correo o teléfono.',
  },
  CHOICE_GONE: {
    en: 'That name is no longer on the list. Please start again.',
    es: 'Ese nombre ya no está en la lista. Vuelva a empezar.',
  },
  PASSWORD_NOT_YOURS_ALONE: {
    en: 'Choose another password, one that only you know.',
    es: 'Elija otra contraseña, una que solo usted sepa.',
  },
  PASSWORD_OF_TWO: {
    en: 'Two people here have this password, so it cannot tell us who you are. Sign in with a code, and ask the office for help to choose another.',
    es: 'Dos personas tienen esta misma contraseña, así que no sabemos quién es usted. Entre con un código y pida ayuda a la oficina para elegir otra.',
  },
  OFFICE_CODE_NOT_NEEDED: {
    en: 'Nobody shares this account’s email or phone, so its owner can choose a password after signing in with a code.',
    es: 'Nadie comparte el correo ni el teléfono de esta cuenta, así que la persona puede elegir una contraseña al entrar con un código.',
  },
  OFFICE_CODE_FOR_STAFF: {
    en: 'This account has a staff role, so an administrator has to give the code.',
    es: 'Esta cuenta tiene una función en el equipo, así que debe dar el código quien administra el sitio.',
  },
});
