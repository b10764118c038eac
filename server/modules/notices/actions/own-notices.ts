import { LessThan } from 'typeorm';
import { ownAccount } from '#modules/identity';
import { hasStopped } from '#modules/messaging';
import { signedInAs, type Context } from '#platform/context.ts';
import { defineErrors } from '#platform/errors.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { NoticeChoice } from '../entities/notice-choice.ts';
import { Notice, type Topic } from '../entities/notice.ts';
import { waysOf, type Ways } from '../queries/choices.ts';

const DAYS_KEPT = 180;

const errors = defineErrors({
  NOTICES_NEED_ADDRESS: {
    en: 'First add and confirm this kind of address on your account.',
    es: 'Primero agregue y confirme este medio de contacto en su cuenta.',
  },
  NOTICES_STOPPED: {
    en: 'This phone texted us STOP. Text START to the same number, then try again.',
    es: 'Este teléfono nos envió STOP. Envíe START al mismo número y vuelva a intentarlo.',
  },
});

/** Without an id, all of them. */
export async function markNoticesRead(ctx: Context, id?: string | null): Promise<void> {
  await ctx.db.update(Notice, { accountId: signedInAs(ctx).accountId, ...(id && { id }) }, { isRead: true });
}

interface NoticeWaysInput {
  topic: Topic;
  byEmail?: boolean | null;
  byText?: boolean | null;
}

export async function chooseWays(ctx: Context, { topic, byEmail, byText }: NoticeWaysInput): Promise<Ways> {
  const account = await ownAccount(ctx);
  if (byEmail && !account.email) throw errors.NOTICES_NEED_ADDRESS('byEmail');
  if (byText && !account.phone) throw errors.NOTICES_NEED_ADDRESS('byText');
  if (byText && account.phone && (await hasStopped(ctx, account.phone))) throw errors.NOTICES_STOPPED('byText');
  const key = { accountId: account.id, topic };
  const given = { ...(typeof byEmail === 'boolean' && { byEmail }), ...(typeof byText === 'boolean' && { byText }) };
  await ctx.db.upsert(NoticeChoice, { ...key, ...given, chosenAt: ctx.now }, ['accountId', 'topic']);
  return waysOf(account, topic, await ctx.db.findOneByOrFail(NoticeChoice, key));
}

export const sweepNotices: JobHandler = {
  name: 'notice-sweep',
  schedule: '37 10 * * *',
  run: async ({ db, now }) => {
    await db.delete(Notice, { createdAt: LessThan(new Date(now.getTime() - DAYS_KEPT * 86_400_000)) });
  },
};
