import { accountAt, NAMELESS, plainName, vouchedAccounts } from '#modules/identity';
import { sendEmail, sendText } from '#modules/messaging';
import { notify, type Notification } from '#modules/notices';
import { Person, vouchedContacts } from '#modules/people';
import { countLinks } from '#platform/access/guest-forms.ts';
import type { Context } from '#platform/context.ts';
import { inEachLanguage, linkTo, type Bilingual, type Language } from '#platform/text/locale.ts';
import { relativeToken, type PersonalRow } from './acting.ts';
import type { Relative } from './entities/relative.ts';
import { activeRelatives } from './queries/relatives.ts';

const FAMILY_PATH = '/my/family';
const OPEN_FAMILY: Bilingual = { en: 'Open My family', es: 'Abrir Mi familia' };

/** A subject and its paragraphs, with `{name}` for the other party. */
type Template = Bilingual<string[]>;

const IF_NOT_YOU = {
  en: 'If you did not ask for this, remove this relative in My family or call the church office.',
  es: 'Si usted no lo pidió, quite a este familiar en Mi familia o llame a la oficina de la iglesia.',
};

const TO_PERSON = {
  named: {
    en: [
      '{name} was invited to be your trusted relative',
      'A trusted relative can sign you up, order for you and correct your details, and gets your reminders.',
      IF_NOT_YOU.en,
    ],
    es: [
      'Se invitó a {name} a ser su familiar de confianza',
      'Un familiar de confianza puede hacer inscripciones y pedidos por usted y corregir sus datos, y recibe sus recordatorios.',
      IF_NOT_YOU.es,
    ],
  },
  accepted: {
    en: ['{name} is now your trusted relative', 'Your giving and your private prayers stay closed to them.'],
    es: ['{name} ya es su familiar de confianza', 'No puede ver sus donativos ni sus oraciones privadas.'],
  },
  declined: {
    en: ['{name} did not accept your invitation'],
    es: ['{name} no aceptó su invitación'],
  },
  ended: {
    en: ['{name} is no longer your trusted relative'],
    es: ['{name} ya no es su familiar de confianza'],
  },
  corrected: {
    en: ['{name} changed your details', IF_NOT_YOU.en],
    es: ['{name} cambió sus datos', IF_NOT_YOU.es],
  },
} satisfies Record<string, Template>;

const INVITATION: Template = {
  en: [
    '{name} asks you to be their trusted relative',
    'You could sign up and order for them, correct their details and get their reminders.',
    'To accept, sign in within 14 days with the email or phone that this came to. If you do not know them, ignore it.',
  ],
  es: [
    '{name} le pide ser su familiar de confianza',
    'Podría hacer sus inscripciones y pedidos, corregir sus datos y recibir sus recordatorios.',
    'Para aceptar, entre antes de 14 días con el correo o teléfono al que le llegó esto. Si no le conoce, ignórelo.',
  ],
};

const ENDED: Template = {
  en: [
    'You are no longer the trusted relative of {name}',
    'The sign-ups and orders that you made for them stay, but your links to those no longer open.',
  ],
  es: [
    'Usted ya no es familiar de confianza de {name}',
    'Las inscripciones y los pedidos que le hizo se quedan, pero los enlaces que usted recibió ya no abren.',
  ],
};

const FOR: Bilingual = { en: 'For', es: 'Para' };
const WHY_YOU: Bilingual = {
  en: 'This message is for {name}. You get it as their trusted relative.',
  es: 'Este mensaje es para {name}. Le llega a usted por ser su familiar de confianza.',
};

/** Anyone can sign up under any words, and these go to an address that they chose. */
export function safeName(typed: string): string | null {
  return (countLinks(typed) === 0 && plainName(typed)) || null;
}

export function helpedName({ firstName, lastName }: Pick<Person, 'firstName' | 'lastName'>): Bilingual {
  const name = safeName(`${firstName} ${lastName}`);
  return name ? { en: name, es: name } : NAMELESS;
}

const filled = (text: string, name: string): string => text.replace('{name}', () => name);

function notificationOf(template: Template, name: Bilingual): Notification {
  const lines = inEachLanguage((language) => template[language].map((line) => filled(line, name[language])));
  return {
    topic: 'account',
    path: FAMILY_PATH,
    action: OPEN_FAMILY,
    title: inEachLanguage((language) => lines[language][0] ?? ''),
    details: inEachLanguage((language) => lines[language].slice(1)),
  };
}

async function writeTo(
  tx: Context,
  envelope: { to: string; language: Language; personId?: string },
  { title, details }: Notification,
): Promise<void> {
  const { to, language } = envelope;
  const [subject, paragraphs] = [title[language], details?.[language] ?? []];
  const button = { label: OPEN_FAMILY[language], url: linkTo(tx.config.publicUrl, FAMILY_PATH, language) };
  await (to.includes('@')
    ? sendEmail(tx, envelope, { subject, paragraphs, button })
    : sendText(tx, envelope, [subject, ...paragraphs, button.url].join('\n')));
}

/** It is about who may act in their name, so someone with only a phone is texted whether or not they take news. */
export async function notifyHelped(tx: Context, relative: Relative, news: keyof typeof TO_PERSON): Promise<void> {
  const { personId, name } = relative;
  const notification = notificationOf(TO_PERSON[news], { en: name, es: name });
  if ((await vouchedAccounts(tx, [personId], 'admin:groups')).length > 0) {
    return notify(tx, { personIds: [personId] }, notification);
  }
  const { language } = await tx.db.findOneByOrFail(Person, { id: personId });
  const contact = (await vouchedContacts(tx, [personId], 'admin:events')).get(personId);
  const to = contact?.email ?? contact?.phone;
  if (to) await writeTo(tx, { to, language, personId }, notification);
}

/** Whether the address has an account decides only the language, which the sender never sees. */
export async function sendInvitation(tx: Context, person: Person, to: string): Promise<void> {
  const { language } = (await accountAt(tx, to)) ?? person;
  await writeTo(tx, { to, language }, notificationOf(INVITATION, helpedName(person)));
}

export async function notifyOfEnd(tx: Context, { personId, accountId }: Relative): Promise<void> {
  if (!accountId) return;
  const person = await tx.db.findOneByOrFail(Person, { id: personId });
  await notify(tx, { accountIds: [accountId] }, notificationOf(ENDED, helpedName(person)));
}

export interface Copy extends Omit<Notification, 'path'> {
  /** The page that opens the row by a token. Without it, the copy leads to My family. */
  page?: string;
}

/** Sends the person's relatives, or just one, a message about the row, each in their own language. False if none. */
export async function copyToRelatives(
  tx: Context,
  row: PersonalRow,
  { page, ...message }: Copy,
  onlyId?: string,
): Promise<boolean> {
  const { personId } = row;
  if (!personId) return false;
  const relatives = await activeRelatives(tx)
    .andWhere({ personId, ...(onlyId && { id: onlyId }) })
    .getMany();
  if (relatives.length === 0) return false;
  const name = helpedName(await tx.db.findOneByOrFail(Person, { id: personId }));
  const title = inEachLanguage((language) => `${FOR[language]} ${name[language]} · ${message.title[language]}`);
  const details = inEachLanguage((language) => [
    filled(WHY_YOU[language], name[language]),
    ...(message.details?.[language] ?? []),
  ]);
  for (const relative of relatives) {
    const link = page
      ? { path: `${page}#token=${relativeToken(tx, relative, row.id)}` }
      : { path: FAMILY_PATH, action: OPEN_FAMILY };
    await notify(tx, { accountIds: [relative.accountId as string] }, { ...message, title, details, ...link });
  }
  return true;
}
