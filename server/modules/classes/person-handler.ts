import { IsNull, Not } from 'typeorm';
import { churchDetails } from '#modules/church';
import { eventOf } from '#modules/events';
import type { Context } from '#platform/context.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { Attendance, Enrollment } from './entities/enrollment.ts';
import { loadAttendedIds, standingEnrollments } from './queries/enrollments.ts';

const rows = personRows('class_enrollment', { scope: 'admin:events', exported: [] });

async function enrollmentsOf(ctx: Context, where: { personId: string } | { accountId: string }): Promise<object[]> {
  const enrollments = await ctx.db.find(Enrollment, { where, order: { createdAt: 'ASC' } });
  return Promise.all(
    enrollments.map(async (enrollment) => {
      const { id, createdAt, email, phone, message, isWithdrawn, completedOn } = enrollment;
      const [term, attended] = await Promise.all([eventOf(ctx, enrollment), loadAttendedIds(ctx, id)]);
      return {
        term: inLanguage(term.title, ctx.language),
        meetingsAttended: attended.length,
        ...{ createdAt, email, phone, message, isWithdrawn, completedOn },
      };
    }),
  );
}

export async function accountEnrollments(ctx: Context, accountId: string): Promise<Record<string, unknown>> {
  return { classesTakenSignedIn: await enrollmentsOf(ctx, { accountId }) };
}

/** Two places in one term become one, with the attendance and completion of both. */
async function joinEnrollments(tx: Context, personId: string): Promise<void> {
  const enrollments = await standingEnrollments(tx)
    .andWhere({ personId })
    .orderBy('enrollment.account_id', 'ASC', 'NULLS LAST')
    .addOrderBy('enrollment.created_at')
    .getMany();
  for (const extra of enrollments) {
    const kept = enrollments.find(({ eventId }) => eventId === extra.eventId);
    if (!kept || kept === extra) continue;
    const attended = await tx.db.findBy(Attendance, { enrollmentId: extra.id });
    await tx.db.save(
      Attendance,
      attended.map(({ dateId }) => ({ dateId, enrollmentId: kept.id })),
    );
    if (extra.completedOn) await tx.db.update(Enrollment, { id: kept.id }, { completedOn: extra.completedOn });
    await tx.db.delete(Enrollment, { id: extra.id });
  }
}

export const enrollmentHandler: PersonHandler = {
  ...rows,
  async merge(tx, fromId, intoId) {
    await rows.merge(tx, fromId, intoId);
    await joinEnrollments(tx, intoId);
  },
  export: async (ctx, personId) => ({ classes: await enrollmentsOf(ctx, { personId }) }),
  /** Enrolling is already there, as the sign-up that it filed. */
  async timeline(ctx, personId) {
    const { timeZone } = await churchDetails(ctx);
    const completed = await ctx.db.findBy(Enrollment, { personId, completedOn: Not(IsNull()) });
    return Promise.all(
      completed.map(async (enrollment) => ({
        id: enrollment.id,
        at: instantOf(enrollment.completedOn ?? '', '12:00', timeZone),
        title: { en: 'Completed the Kingdom Builders class', es: 'Completó la clase Edificadores del Reino' },
        detail: inLanguage((await eventOf(ctx, enrollment)).title, ctx.language),
        adminPath: `/admin/classes/${enrollment.eventId}`,
      })),
    );
  },
};
