import { Any, type SelectQueryBuilder } from 'typeorm';
import { Person, vouchedPersonId } from '#modules/people';
import { idInSentLink, linkToken } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { Attendance, Enrollment } from '../entities/enrollment.ts';

const LINK = 'class-enrollment';

const STUDENT_PATH = '/kingdom-builders-class/my-class';

/** Every way to an enrollment starts here, so withdrawing ends all access. */
export function standingEnrollments({ db }: Context): SelectQueryBuilder<Enrollment> {
  return db.createQueryBuilder(Enrollment, 'enrollment').where({ isWithdrawn: false });
}

/** What a member did signed in, and what the office put their record down for. */
export function ownEnrollments(ctx: Context, accountId: string): SelectQueryBuilder<Enrollment> {
  return standingEnrollments(ctx)
    .andWhere(
      `(enrollment.account_id = :accountId OR (enrollment.is_by_office
         AND enrollment.person_id = ${vouchedPersonId(':accountId', 'admin:events')}))`,
      { accountId },
    )
    .orderBy('enrollment.created_at', 'DESC');
}

export function enrollmentPath(ctx: Context, { id, accountId }: Enrollment): string {
  return accountId ? STUDENT_PATH : `${STUDENT_PATH}#token=${linkToken(ctx, LINK, id)}`;
}

export async function enrollmentByToken(ctx: Context, token: string): Promise<Enrollment | null> {
  const id = idInSentLink(ctx, LINK, token);
  return id ? standingEnrollments(ctx).andWhere({ id }).getOne() : null;
}

/** A term's class list, by name. */
export const loadEnrollments = defineLoader(async (ctx, ids) => {
  const enrollments = await standingEnrollments(ctx)
    .innerJoin(Person, 'person', 'person.id = enrollment.person_id')
    .andWhere({ eventId: Any(ids) })
    .orderBy('person.first_name')
    .addOrderBy('person.last_name')
    .addOrderBy('enrollment.id')
    .getMany();
  return ids.map((id) => enrollments.filter(({ eventId }) => eventId === id));
});

export const loadAttendedIds = defineLoader(async ({ db }, ids) => {
  const rows = await db.findBy(Attendance, { enrollmentId: Any(ids) });
  return ids.map((id) => rows.flatMap(({ enrollmentId, dateId }) => (enrollmentId === id ? dateId : [])));
});
