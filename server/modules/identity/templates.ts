import type { Bilingual } from '#platform/text/locale.ts';

interface ChallengeWording {
  subject: string;
  opening: string;
  /** Absent when only the typed code may be used. */
  button?: string;
}

export type Wording = Bilingual<(church: string) => ChallengeWording>;

export const WORDINGS = {
  signIn: {
    en: (church) => ({
      subject: `Sign in to ${church}`,
      opening: 'Use this button to sign in. It works once, for 10 minutes.',
      button: 'Sign in',
    }),
    es: (church) => ({
      subject: `Inicie sesión en ${church}`,
      opening: 'Use este botón para iniciar sesión. Sirve una sola vez, durante 10 minutos.',
      button: 'Iniciar sesión',
    }),
  },
  signUp: {
    en: (church) => ({
      subject: `Welcome to ${church}`,
      opening: 'We are glad you are here. Confirm your email within a day to finish creating your account.',
      button: 'Confirm my email',
    }),
    es: (church) => ({
      subject: `Le damos la bienvenida a ${church}`,
      opening:
        'Nos alegra que esté aquí. Confirme su correo en las próximas 24 horas para terminar de crear su cuenta.',
      button: 'Confirmar mi correo',
    }),
  },
  alreadySignedUp: {
    en: (church) => ({
      subject: `You already have an account at ${church}`,
      opening:
        'This email already has an account. Use this button to sign in or, if you share the email with someone, to get an account of your own.',
      button: 'Sign in',
    }),
    es: (church) => ({
      subject: `Usted ya tiene una cuenta en ${church}`,
      opening:
        'Este correo ya tiene una cuenta. Use este botón para entrar o, si comparte el correo con alguien, para crear su propia cuenta.',
      button: 'Iniciar sesión',
    }),
  },
  passwordReset: {
    en: (church) => ({
      subject: `Choose a new password for ${church}`,
      opening: 'Use this button to choose a new password. It works once, for 10 minutes.',
      button: 'Choose a password',
    }),
    es: (church) => ({
      subject: `Elija una contraseña nueva para ${church}`,
      opening: 'Use este botón para elegir una contraseña nueva. Sirve una sola vez, durante 10 minutos.',
      button: 'Elegir una contraseña',
    }),
  },
  newAddress: {
    en: (church) => ({
      subject: `Confirm your new email for ${church}`,
      opening: 'You asked to use this email for your account. The code works for 10 minutes.',
    }),
    es: (church) => ({
      subject: `Confirme su nuevo correo para ${church}`,
      opening: 'Usted pidió usar este correo en su cuenta. El código sirve durante 10 minutos.',
    }),
  },
} satisfies Record<string, Wording>;

export const CODE_WORDING = {
  en: {
    label: 'Type this code where you asked for it:',
    orLabel: 'Or type this code where you asked for it:',
    footnote: 'If you did not ask for this, you can ignore it. Never share the code or the link.',
    text: (code: string) => `${code} is your code. Do not share it with anyone.`,
  },
  es: {
    label: 'Escriba este código donde lo pidió:',
    orLabel: 'O escriba este código donde lo pidió:',
    footnote: 'Si usted no lo pidió, puede ignorar este mensaje. Nunca comparta el código ni el enlace.',
    text: (code: string) => `${code} es su código. No lo comparta con nadie.`,
  },
} satisfies Bilingual<object>;

export const SPARE_LINK = {
  en: {
    subject: (church: string) => `Your spare link to sign in to ${church}`,
    opening: 'Too many codes were asked for, so we have paused them. This button signs you in once, within a day.',
    button: 'Sign in',
    footnote: 'If you did not ask to sign in, you can ignore this. Never share the link.',
    text: (link: string) => `Codes are paused. This link signs you in once, within a day. Do not share it: ${link}`,
  },
  es: {
    subject: (church: string) => `Su enlace de respaldo para entrar a ${church}`,
    opening: 'Se pidieron demasiados códigos y los pausamos. Este botón le permite entrar una vez, durante un día.',
    button: 'Iniciar sesión',
    footnote: 'Si usted no pidió entrar, puede ignorar este mensaje. Nunca comparta el enlace.',
    text: (link: string) => `Códigos en pausa. Con este enlace entra una vez, durante un día. No lo comparta: ${link}`,
  },
} satisfies Bilingual<object>;

export const ADDRESS_CHANGED = {
  en: {
    subject: 'The way you sign in has changed',
    body: (address: string) => `Your account now uses ${address}. If this was not you, contact the church office.`,
  },
  es: {
    subject: 'Cambió su forma de iniciar sesión',
    body: (address: string) => `Su cuenta ahora usa ${address}. Si no fue usted, llame a la oficina de la iglesia.`,
  },
} satisfies Bilingual<object>;

export const OFFICE_CODE_USED = {
  en: {
    subject: 'A password was set with a code from the office',
    body: () =>
      'Your account has a new password, set with a code from the church office. If this was not you, tell them.',
  },
  es: {
    subject: 'Se creó una contraseña con un código de la oficina',
    body: () =>
      'Su cuenta tiene una contraseña nueva, creada con un código de la oficina de la iglesia. Si no fue usted, avíseles.',
  },
} satisfies Bilingual<object>;

export const PASSKEY_NAME: Bilingual = { en: 'Passkey', es: 'Llave de acceso' };

export const PASSKEY_ADDED = {
  en: {
    subject: 'A passkey was added to your account',
    body: (name: string) =>
      `A passkey was added to your account: ${name}. If this was not you, remove it in Profile Settings and contact the church office.`,
  },
  es: {
    subject: 'Se agregó una llave de acceso a su cuenta',
    body: (name: string) =>
      `Se agregó una llave de acceso a su cuenta: ${name}. Si no fue usted, quítela en la configuración de su perfil y llame a la oficina de la iglesia.`,
  },
} satisfies Bilingual<object>;

export const PASSKEY_REMOVED = {
  en: {
    subject: 'A passkey was removed from your account',
    body: (names: string) =>
      `You can no longer sign in with: ${names}. If you did not expect this, contact the church office.`,
  },
  es: {
    subject: 'Se quitó una llave de acceso de su cuenta',
    body: (names: string) =>
      `Ya no puede iniciar sesión con: ${names}. Si no lo esperaba, llame a la oficina de la iglesia.`,
  },
} satisfies Bilingual<object>;

export const APP_ADDED = {
  en: {
    subject: 'An authenticator app was added to your account',
    body: () =>
      'An authenticator app was added to your account, in place of any earlier one. If this was not you, tell an administrator of the site at once.',
  },
  es: {
    subject: 'Se agregó una aplicación de autenticación a su cuenta',
    body: () =>
      'Se agregó una aplicación de autenticación a su cuenta, en lugar de cualquier otra anterior. Si no fue usted, avise de inmediato a quien administra el sitio.',
  },
} satisfies Bilingual<object>;

export const APP_REMOVED = {
  en: {
    subject: 'The authenticator app was removed from your account',
    body: () =>
      'The codes of your authenticator app no longer work here. If you did not expect this, tell an administrator of the site at once.',
  },
  es: {
    subject: 'Se quitó la aplicación de autenticación de su cuenta',
    body: () =>
      'Los códigos de su aplicación de autenticación ya no sirven aquí. Si no lo esperaba, avise de inmediato a quien administra el sitio.',
  },
} satisfies Bilingual<object>;
