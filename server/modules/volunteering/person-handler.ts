import { churchDetails } from '#modules/church';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';

interface Service {
  id: string;
  opportunityId: string;
  title: Translation;
  startsAt: Date;
  name: string;
  email: string | null;
  phone: string | null;
}

const TIMELINE_LENGTH = 50;

/** Newest first. `whose` is a condition of ours on `volunteer`, with the id as $1. */
async function shiftsOf(ctx: Context, whose: string, id: string): Promise<Service[]> {
  return ctx.db.query<Service[]>(
    `SELECT volunteer.id, opportunity.id AS "opportunityId", title, name, email, phone,
       (day + start_time::time) AT TIME ZONE $2 AS "startsAt"
     FROM volunteer JOIN occurrence shift ON shift.id = shift_id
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

const rows = personRows('volunteer', { scope: 'admin:events', exported: [] });

export const volunteerHandler: PersonHandler = {
  ...rows,
  /** One person holds one place. The one taken through an account stays, so that they can still withdraw. */
  async merge(tx, fromId, intoId) {
    await rows.merge(tx, fromId, intoId);
    await tx.db.query(
      `DELETE FROM volunteer WHERE person_id = $1 AND id NOT IN (SELECT DISTINCT ON (shift_id) id
         FROM volunteer WHERE person_id = $1 ORDER BY shift_id, account_id IS NULL, created_at)`,
      [intoId],
    );
  },
  export: async (ctx, personId) => ({
    shiftsAddedByOffice: described(ctx, await shiftsOf(ctx, 'person_id = $1 AND account_id IS NULL', personId)),
  }),
  async timeline(ctx, personId) {
    if (!can(ctx.actor, 'admin:events')) return [];
    const served = (await shiftsOf(ctx, 'person_id = $1', personId)).filter(({ startsAt }) => startsAt <= ctx.now);
    return served.slice(0, TIMELINE_LENGTH).map(({ id, startsAt, title, opportunityId }) => ({
      id,
      at: startsAt,
      title: { en: 'Volunteer shift', es: 'Turno de voluntariado' },
      detail: inLanguage(title, ctx.language),
      adminPath: `/admin/volunteering/${opportunityId}`,
    }));
  },
};
