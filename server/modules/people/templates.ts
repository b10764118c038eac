import { sendEmail, sendText } from '#modules/messaging';
import type { Context } from '#platform/context.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Person } from './entities/person.ts';

/** They name neither the person nor the new address, since a lost phone may be in a stranger's hands. */
const TEMPLATES = {
  replaced: {
    en: {
      subject: 'Your contact details have changed',
      body: 'The church office changed your contact details, and your record no longer has the one that this message came to.',
    },
    es: {
      subject: 'Cambiaron sus datos de contacto',
      body: 'La oficina de la iglesia cambió sus datos de contacto, y su ficha ya no tiene el dato al que le llega este mensaje.',
    },
  },
  linked: {
    en: {
      subject: 'An account was linked to your record',
      body: 'An account on our site was linked to your church record.',
    },
    es: {
      subject: 'Se vinculó una cuenta a su ficha',
      body: 'Se vinculó una cuenta de nuestro sitio a su ficha de la iglesia.',
    },
  },
} satisfies Record<string, Bilingual<{ subject: string; body: string }>>;

const IF_NOT_YOU: Bilingual = {
  en: 'If you did not ask for this, please tell a pastor or the treasurer.',
  es: 'Si usted no lo pidió, por favor avise a un pastor o a la tesorería.',
};

export async function notifyAddress(
  tx: Context,
  { id: personId, language }: Pick<Person, 'id' | 'language'>,
  to: string,
  occasion: keyof typeof TEMPLATES,
): Promise<void> {
  const { subject, body } = TEMPLATES[occasion][language];
  const [envelope, paragraphs] = [{ to, language, personId }, [body, IF_NOT_YOU[language]]];
  await (to.includes('@')
    ? sendEmail(tx, envelope, { subject, paragraphs })
    : sendText(tx, envelope, paragraphs.join(' ')));
}
