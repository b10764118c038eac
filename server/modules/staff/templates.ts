import type { EmailContent } from '#modules/messaging';
import type { Bilingual } from '#platform/text/locale.ts';

export const INVITATION: Bilingual<(church: string, url: string) => EmailContent> = {
  en: (church, url) => ({
    subject: `You are invited to ${church}`,
    paragraphs: [`An account on the ${church} site is ready for you. This button works once, for 7 days.`],
    button: { label: 'Accept the invitation', url },
  }),
  es: (church, url) => ({
    subject: `Tiene una invitación de ${church}`,
    paragraphs: [`Ya está lista su cuenta en el sitio de ${church}. Este botón sirve una sola vez, durante 7 días.`],
    button: { label: 'Aceptar la invitación', url },
  }),
};
