import { staffWith, type Account } from '#modules/identity';
import { sendEmail, sendText } from '#modules/messaging';
import type { Scope } from '#platform/access/actor.ts';
import { hasAllowance } from '#platform/access/rate-limit.ts';
import { scopesOf } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { linkTo, type Bilingual } from '#platform/text/locale.ts';

export interface Alert {
  /** Names the kind of thing. Who wrote, and what, stays behind the sign-in. */
  subject: Bilingual;
  path: string;
  /** Anyone can cause `routine` and `urgent` alerts, so each is rate-limited. `urgent` is also texted. */
  kind: 'routine' | 'urgent' | 'assignment';
}

const LIMITS = {
  email: { name: 'staff-alert-emails', attempts: 20, minutes: 60 },
  text: { name: 'staff-alert-texts', attempts: 10, minutes: 24 * 60 },
};

const LEAD: Bilingual = {
  en: 'Sign in to the portal to see the details and answer.',
  es: 'Inicie sesión en el portal para ver los detalles y responder.',
};

const OPEN: Bilingual = { en: 'Open it in the portal', es: 'Abrir en el portal' };

/** Staff whose role names the scope; with none, the administrators. */
export async function staffResponsibleFor(ctx: Context, scope: Scope, ...alsoNeeded: Scope[]): Promise<Account[]> {
  const active = (await staffWith(ctx, scope, ...alsoNeeded)).filter(({ lastSignInAt }) => lastSignInAt);
  const held = await Promise.all(active.map(({ roles }) => scopesOf(ctx, roles)));
  const responsible = active.filter((_, index) => held[index]?.includes(scope));
  return responsible.length > 0 ? responsible : active;
}

export async function alertStaff(tx: Context, staff: Account[], { subject, path, kind }: Alert): Promise<void> {
  for (const { id, email, phone, language, personId } of staff) {
    if (kind === 'assignment' && id === tx.actor.accountId) continue;
    const maySend = async (channel: keyof typeof LIMITS): Promise<boolean> =>
      kind === 'assignment' || hasAllowance(tx, LIMITS[channel], `${kind} ${id}`);
    const url = linkTo(tx.config.publicUrl, path, language);
    const content = {
      subject: subject[language],
      paragraphs: [LEAD[language]],
      button: { label: OPEN[language], url },
    };
    if (email && (await maySend('email'))) await sendEmail(tx, { to: email, language, personId }, content);
    if (phone && (!email || kind === 'urgent') && (await maySend('text'))) {
      await sendText(tx, { to: phone, language, personId }, `${subject[language]}. ${url}`);
    }
  }
}
