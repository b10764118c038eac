import type { Bilingual, Language } from '#platform/text/locale.ts';
import type { Message, MessageStatus } from './entities/message.ts';

const STATUS_LABELS: Record<MessageStatus, Bilingual> = {
  queued: { en: 'Waiting', es: 'En espera' },
  sending: { en: 'Sending', es: 'Enviando' },
  sent: { en: 'Sent', es: 'Enviado' },
  delivered: { en: 'Delivered', es: 'Entregado' },
  printed: { en: 'Printed, not sent', es: 'Impreso, no enviado' },
  failed: { en: 'Failed', es: 'Falló' },
  uncertain: { en: 'Uncertain', es: 'Sin confirmar' },
  withheld: { en: 'Not sent', es: 'No enviado' },
};

const STATUS_EXPLANATIONS: Partial<Record<MessageStatus, Bilingual>> = {
  printed: {
    en: "No provider is set up, so it was only printed in the server's terminal.",
    es: 'No hay un proveedor configurado, así que solo se imprimió en la terminal del servidor.',
  },
  uncertain: {
    en: 'The connection broke while it was being sent. It may or may not have arrived, and was not repeated.',
    es: 'La conexión se cortó durante el envío. No se sabe si llegó, y no se repitió.',
  },
};

const FAILURES: [codes: RegExp, wording: Bilingual][] = [
  [/^deceased$/, { en: 'This person has died.', es: 'Esta persona falleció.' }],
  [/^noProvider$/, { en: 'No provider is set up to send it.', es: 'No hay un proveedor configurado para enviarlo.' }],
  [/^cancelled$/, { en: 'It was cancelled before it went.', es: 'Se canceló antes de salir.' }],
  [
    /^noLongerEligible$/,
    {
      en: 'This person opted out, or their record changed, before it went.',
      es: 'Esta persona se dio de baja, o su ficha cambió, antes del envío.',
    },
  ],
  [
    /^(stopped|21610)$/,
    {
      en: 'This number texted STOP. It gets no texts until it sends START.',
      es: 'Este número envió ALTO o STOP. No recibirá textos hasta que envíe START.',
    },
  ],
  [
    /^country$/,
    {
      en: 'The site does not text this country or kind of number. The setting TEXT_COUNTRIES lists the countries.',
      es: 'El sitio no envía textos a este país o tipo de número. El ajuste TEXT_COUNTRIES indica los países.',
    },
  ],
  [
    /^numberLimit$/,
    {
      en: 'This number already had its automatic texts for the day.',
      es: 'Este número ya recibió los textos automáticos del día.',
    },
  ],
  [
    /^siteLimit$/,
    {
      en: 'The site had reached its daily limit of automatic texts.',
      es: 'El sitio ya había llegado a su límite diario de textos automáticos.',
    },
  ],
  [/^(21211|30005)$/, { en: 'This phone number does not exist.', es: 'Este número de teléfono no existe.' }],
  [
    /^(21614|30006)$/,
    {
      en: 'This number cannot receive texts. It may be a landline.',
      es: 'Este número no recibe textos. Puede ser un teléfono fijo.',
    },
  ],
  [
    /^21408$/,
    {
      en: 'Texts to this country are switched off in Twilio.',
      es: 'Los textos a este país están desactivados en Twilio.',
    },
  ],
  [/^21617$/, { en: 'The text is too long.', es: 'El texto es demasiado largo.' }],
  [/^30003$/, { en: 'The phone was off or out of reach.', es: 'El teléfono estaba apagado o sin señal.' }],
  [/^30007$/, { en: 'The carrier blocked it as spam.', es: 'La compañía telefónica lo bloqueó como spam.' }],
  [
    /^30034$/,
    {
      en: "The church's number is not yet registered with the carriers (A2P 10DLC).",
      es: 'El número de la iglesia aún no está registrado con las compañías telefónicas (A2P 10DLC).',
    },
  ],
  [
    /^(20003$|EAUTH)/,
    {
      en: "The provider refused the church's password or token.",
      es: 'El proveedor rechazó la contraseña o el token de la iglesia.',
    },
  ],
  [
    /^ETLS/,
    {
      en: 'The mail server did not accept an encrypted connection, so neither the password nor the email was sent.',
      es: 'El servidor de correo no aceptó una conexión cifrada, así que no se envió ni la contraseña ni el correo.',
    },
  ],
  [
    /^ESENDER/,
    {
      en: "The mail server refused the church's sending address.",
      es: 'El servidor de correo rechazó la dirección de envío de la iglesia.',
    },
  ],
  [/^expired$/, { en: 'It waited three days without going.', es: 'Esperó tres días sin poder salir.' }],
  [
    /^EENVELOPE( 5|$)/,
    { en: 'The mail server refused this address.', es: 'El servidor de correo rechazó esta dirección.' },
  ],
  [
    /^(ECONN|ESOCKET|ETIMEDOUT|EDNS|ENOTFOUND|EAI_AGAIN|E\w+UNREACH)/,
    { en: 'The provider could not be reached.', es: 'No se pudo conectar con el proveedor.' },
  ],
];

export function statusLabel(status: MessageStatus): Bilingual {
  return STATUS_LABELS[status];
}

function describeFailure(code: string): Bilingual {
  return (
    FAILURES.find(([codes]) => codes.test(code))?.[1] ?? {
      en: `The provider did not deliver it (${code}).`,
      es: `El proveedor no lo entregó (${code}).`,
    }
  );
}

export function explainDelivery({ status, failure }: Message, language: Language): string | null {
  const cause = STATUS_EXPLANATIONS[status] ?? (failure ? describeFailure(failure) : undefined);
  if (!cause) return null;
  const sequel = { en: ' It will be tried again.', es: ' Se volverá a intentar.' };
  return cause[language] + (status === 'queued' ? sequel[language] : '');
}
