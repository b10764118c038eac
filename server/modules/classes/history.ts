import { IsNull, Not } from 'typeorm';
import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import type { TimelineEntry } from '#platform/person-handler.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { Enrollment } from './entities/enrollment.ts';
import { attendedIds, termOf } from './queries/enrollments.ts';

export async function enrollmentsOf(
  ctx: Context,
  where: { personId: string } | { accountId: string },
): Promise<object[]> {
  const enrollments = await ctx.db.find(Enrollment, { where, order: { turn: 'ASC' } });
  return Promise.all(
    enrollments.map(async (enrollment) => {
      const { id, createdAt, email, phone, message, status, completedOn } = enrollment;
      const [term, attended] = await Promise.all([termOf(ctx, enrollment), attendedIds(ctx, id)]);
      return {
        term: inLanguage(term.title, ctx.language),
        meetingsAttended: attended.length,
        ...{ createdAt, email, phone, message, status, isWithdrawn: status === 'cancelled', completedOn },
      };
    }),
  );
}

/** Only completions: the inbox already puts each enrollment on the timeline. */
export async function classTimeline(ctx: Context, personId: string): Promise<TimelineEntry[]> {
  const { timeZone } = await churchDetails(ctx);
  const completed = await ctx.db.findBy(Enrollment, { personId, completedOn: Not(IsNull()) });
  return Promise.all(
    completed.map(async (enrollment) => ({
      id: enrollment.id,
      at: instantOf(enrollment.completedOn ?? '', '12:00', timeZone),
      title: { en: 'Completed the Kingdom Builders class', es: 'Completó la clase Edificadores del Reino' },
      detail: inLanguage((await termOf(ctx, enrollment)).title, ctx.language),
      adminPath: `/admin/classes/${enrollment.termId}`,
    })),
  );
}
