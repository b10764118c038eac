import { eventOf, type ChurchEvent } from '#modules/events';
import { ACTIVE, loadAttendanceOf } from '#modules/signups';
import { idInSentLink, linkToken } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';
import { Enrollment } from '../entities/enrollment.ts';

const LINK = 'class-enrollment';

const STUDENT_PATH = '/kingdom-builders-class/my-class';

export function enrollmentPath(ctx: Context, { id, accountId }: Enrollment): string {
  return accountId ? STUDENT_PATH : `${STUDENT_PATH}#token=${linkToken(ctx, LINK, id)}`;
}

export async function enrollmentByToken(ctx: Context, token: string): Promise<Enrollment | null> {
  const id = idInSentLink(ctx, LINK, token);
  return id ? ctx.db.findOneBy(Enrollment, { id, ...ACTIVE }) : null;
}

export const termOf = (ctx: Context, { termId }: Enrollment): Promise<ChurchEvent> => eventOf(ctx, { eventId: termId });

export async function attendedIds(ctx: Context, enrollmentId: string): Promise<string[]> {
  return (await loadAttendanceOf(ctx, enrollmentId)).map(({ dateId }) => dateId);
}
