import { churchDetails } from '#modules/church';
import type { Status } from '#modules/signups';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { TimelineEntry } from '#platform/person-handler.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';

interface Service {
  id: string;
  opportunityId: string;
  title: Translation;
  startsAt: Date;
  name: string;
  email: string | null;
  phone: string | null;
  status: Status;
}

const TIMELINE_LENGTH = 50;

/** Newest first. `whose` is a condition of ours on `volunteer`, with the id as $1. */
async function shiftsOf(ctx: Context, whose: string, id: string): Promise<Service[]> {
  return ctx.db.query<Service[]>(
    `SELECT volunteer.id, opportunity.id AS "opportunityId", title, name, email, phone, status,
       (day + start_time::time) AT TIME ZONE $2 AS "startsAt"
     FROM signup volunteer JOIN occurrence shift ON shift.id = date_id
       JOIN volunteer_opportunity opportunity ON opportunity.id = opportunity_id
     WHERE ${whose} ORDER BY "startsAt" DESC`,
    [id, (await churchDetails(ctx)).timeZone],
  );
}

const described = (ctx: Context, services: Service[]): object[] =>
  services.map(({ id: _id, opportunityId: _opportunity, title, ...rest }) => ({
    title: inLanguage(title, ctx.language),
    ...rest,
  }));

export async function accountShifts(ctx: Context, accountId: string): Promise<Record<string, unknown>> {
  return { volunteerShifts: described(ctx, await shiftsOf(ctx, 'account_id = $1', accountId)) };
}

export async function exportShifts(ctx: Context, personId: string): Promise<Record<string, unknown>> {
  const added = await shiftsOf(ctx, "person_id = $1 AND source = 'office'", personId);
  return { shiftsAddedByOffice: described(ctx, added) };
}

export async function shiftTimeline(ctx: Context, personId: string): Promise<TimelineEntry[]> {
  if (!can(ctx.actor, 'admin:events')) return [];
  const shifts = await shiftsOf(ctx, "person_id = $1 AND status = 'confirmed'", personId);
  const served = shifts.filter(({ startsAt }) => startsAt <= ctx.now);
  return served.slice(0, TIMELINE_LENGTH).map(({ id, startsAt, title, opportunityId }) => ({
    id,
    at: startsAt,
    title: { en: 'Volunteer shift', es: 'Turno de voluntariado' },
    detail: inLanguage(title, ctx.language),
    adminPath: `/admin/volunteering/${opportunityId}`,
  }));
}
