import { Not } from 'typeorm';
import { Relative } from '#modules/family';
import { Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { correctDetails } from '#server/modules/family/actions/details.ts';
import { sampleMember } from './accounts.ts';

/** The sample member is the trusted relative of an elderly member, and has made one correction for the office to see. */
export async function addSampleFamily(ctx: Context): Promise<void> {
  const { account } = await sampleMember(ctx);
  const elder = await ctx.db
    .createQueryBuilder(Person, 'person')
    .where({ status: 'member', firstName: Not('Rosa') })
    .andWhere("person.birth_date LIKE '19%'")
    .orderBy('person.birth_date')
    .getOneOrFail();
  const relative = { name: 'Sample Member', address: account.email ?? '', accountId: account.id };
  await ctx.db.insert(Relative, { ...relative, personId: elder.id, namedByStaff: 'Sample Office' });
  const actor = { ...ctx.actor, accountId: account.id, sessionId: 'demo' };
  const otherPhones = [{ number: '559 555 0139', kind: 'home' } as const];
  await correctDetails({ ...ctx, actor }, { otherPhones }, { forPersonId: elder.id });
}
