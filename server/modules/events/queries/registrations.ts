import { Any, type SelectQueryBuilder } from 'typeorm';
import { callerToken, rowByToken } from '#modules/family';
import type { Account } from '#modules/identity';
import { churchClock, STARTS } from '#modules/scheduling';
import { ACTIVE, helpedSignups, loadAttendanceOf, ownSignups, type Status } from '#modules/signups';
import { linkToken } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { found } from '#platform/errors.ts';
import { EventDate } from '../entities/event-date.ts';
import { Registration } from '../entities/registration.ts';
import type { Occasion } from '../rsvp-terms.ts';
import { loadDate, lockDate } from './dates.ts';
import { eventOf } from './events.ts';

export const RSVP_LINK = { page: '/events/rsvp', purpose: 'rsvp' };

/** For whoever is asking, who may be its holder's relative. */
export const tokenOf = (ctx: Context, rsvp: Registration): string => callerToken(ctx, RSVP_LINK.purpose, rsvp);

/** For messages to its holder. */
export const rsvpPath = (ctx: Context, { id }: Registration): string =>
  `${RSVP_LINK.page}#token=${linkToken(ctx, RSVP_LINK.purpose, id)}`;

export const rosterPath = (dateId: string): string => `/admin/event-registrations/${dateId}`;

/** What the QR code holds. It opens nothing without a staff sign-in, and it is not the link that changes the RSVP. */
export const checkInUrl = ({ config }: Context, { id }: Registration): string =>
  `${config.publicUrl}/admin/event-registrations/check-in?rsvp=${id}`;

export async function registrationWithToken(ctx: Context, token: string): Promise<Registration | null> {
  const registration = await rowByToken(ctx, [RSVP_LINK.purpose], token, (id) =>
    ctx.db.findOneBy(Registration, { id }),
  );
  return registration?.name ? registration : null;
}

export async function occasionOf(ctx: Context, { dateId }: Registration): Promise<Occasion> {
  const date = found(await loadDate(ctx, dateId));
  return { date, event: await eventOf(ctx, date) };
}

/** Takes the event's lock, and reads all three as they then stand. */
export async function lockRegistration(tx: Context, id: string): Promise<Occasion & { registration: Registration }> {
  const occasion = await lockDate(tx, found(await tx.db.findOneBy(Registration, { id })).dateId);
  return { ...occasion, registration: found(await tx.db.findOneBy(Registration, { id })) };
}

export async function arrivalOf(ctx: Context, { id }: Registration): Promise<Date | null> {
  return (await loadAttendanceOf(ctx, id))[0]?.createdAt ?? null;
}

const registrations = ({ db }: Context): SelectQueryBuilder<Registration> =>
  db.createQueryBuilder(Registration, 'rsvp');

export async function comingRsvpsOf(
  ctx: Context,
  account: Account,
  dateId?: string | null,
  forPersonId?: string | null,
): Promise<Registration[]> {
  const { today } = await churchClock(ctx);
  const own = forPersonId
    ? await helpedSignups(ctx, Registration, forPersonId)
    : ownSignups(ctx, Registration, account.id);
  const query = own
    .innerJoin(EventDate, 'date', 'date.id = signup.date_id')
    .andWhere('date.end_day >= :today', { today });
  return (dateId ? query.andWhere({ dateId }) : query).orderBy(STARTS).limit(100).getMany();
}

export function listRegistrations(
  ctx: Context,
  args: SearchRequest & { dateId: string; status?: Status | null },
): Promise<Page<Registration>> {
  const { dateId, status } = args;
  const query = registrations(ctx).where({ dateId, ...(status ? { status } : ACTIVE) });
  const search = args.search?.replace(/\(?(\d{3})\)?[ .-]?(?=\d{3})|(?<=\d{3})[ .-](?=\d{4})/g, '$1');
  matchingWords(query, ['rsvp.name', 'rsvp.email', 'rsvp.phone'], search);
  return paginate(query, args, { by: status === 'waitlisted' ? 'rsvp.turn' : 'fold_text(rsvp.name)' });
}

/** The people with more than one active RSVP for a date. A guest's form cannot tell them so, but the office can. */
export const loadRepeatedPeople: Loader<string[]> = defineLoader(async (ctx, dateIds) => {
  const rows = await registrations(ctx)
    .select(['rsvp.date_id AS "dateId"', 'rsvp.person_id AS "personId"'])
    .where({ dateId: Any(dateIds), ...ACTIVE })
    .groupBy('rsvp.date_id, rsvp.person_id')
    .having('count(rsvp.person_id) > 1')
    .getRawMany<{ dateId: string; personId: string }>();
  return dateIds.map((id) => rows.flatMap(({ dateId, personId }) => (dateId === id ? personId : [])));
});
