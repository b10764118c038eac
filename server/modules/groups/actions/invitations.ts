import { accountsAt, nameInMessages, ownAccount } from '#modules/identity';
import { sendEmail } from '#modules/messaging';
import { notify } from '#modules/notices';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { emailAddress, phoneNumber, readFields, type OptionalString } from '#platform/input.ts';
import { linkTo, type Bilingual } from '#platform/text/locale.ts';
import type { Group } from '../entities/group.ts';
import { Invitation } from '../entities/invitation.ts';
import { groupNotification } from '../notifications.ts';
import { lockAsLeader } from './authority.ts';

const INVITATION_DAYS = 30;
const INVITATIONS: RateLimit = { name: 'group-invitation', attempts: 30, minutes: 24 * 60 };

const HOW_TO_ACCEPT: Bilingual = {
  en: `To accept, sign in with this email address within ${INVITATION_DAYS} days. If you would rather not, there is nothing to do.`,
  es: `Para aceptar, inicie sesión con este correo en los próximos ${INVITATION_DAYS} días. Si prefiere no hacerlo, no tiene que hacer nada.`,
};
const SEE_GROUP: Bilingual = { en: 'See the group', es: 'Ver el grupo' };

const emailOrPhone = (given: OptionalString): string =>
  (/[@\p{L}]/u.test(given ?? '') ? emailAddress : phoneNumber)(given);

/** A phone with no account gets no text, since no one there has agreed to any. */
async function sendInvitation(tx: Context, group: Group, address: string): Promise<void> {
  const news = groupNotification('invited', group, { name: nameInMessages(await ownAccount(tx)) });
  const accountIds = (await accountsAt(tx, address)).map(({ id }) => id);
  if (accountIds.length > 0) return notify(tx, { accountIds }, news);
  if (!address.includes('@')) return;
  const language = group.language === 'both' ? tx.language : group.language;
  const url = linkTo(tx.config.publicUrl, `/auth?next=${encodeURIComponent(news.path)}`, language);
  await sendEmail(
    tx,
    { to: address, language },
    {
      subject: news.title[language],
      paragraphs: [HOW_TO_ACCEPT[language]],
      button: { label: SEE_GROUP[language], url },
    },
  );
}

/** The answer is the same whether or not an account has the address. Inviting again only extends the time. */
export function invite(ctx: Context, groupId: string, input: { address: OptionalString }): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const group = await lockAsLeader(tx, groupId);
    const { address } = readFields(input, { address: emailOrPhone });
    await spendAttempt(tx, INVITATIONS, signedInAs(tx).accountId);
    const earlier = await tx.db.findOneBy(Invitation, { groupId, address });
    const expiresAt = new Date(tx.now.getTime() + INVITATION_DAYS * 24 * 60 * 60_000);
    await tx.db.upsert(Invitation, { groupId, address, expiresAt, hostId: tx.actor.accountId }, ['groupId', 'address']);
    if (!earlier || earlier.expiresAt <= tx.now) await sendInvitation(tx, group, address);
  });
}

export function withdrawInvitation(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await lockAsLeader(tx, found(await tx.db.findOneBy(Invitation, { id })).groupId);
    await tx.db.delete(Invitation, { id });
  });
}
