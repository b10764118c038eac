import type { FindOptionsWhere } from 'typeorm';
import { spokenDay } from '#modules/scheduling';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { TimelineEntry } from '#platform/person-handler.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Registration } from './entities/registration.ts';
import { loadBalance } from './queries/balance.ts';
import { arrivalOf, occasionOf, rosterPath } from './queries/registrations.ts';

const TIMELINE_LENGTH = 100;

const VERBS: Record<Registration['status'] | 'came', Bilingual> = {
  came: { en: 'Came to', es: 'Asistió a' },
  confirmed: { en: 'Signed up for', es: 'Se inscribió en' },
  held: { en: 'Began to sign up for', es: 'Empezó a inscribirse en' },
  waitlisted: { en: 'Joined the waitlist for', es: 'Se anotó en la lista de espera de' },
  cancelled: { en: 'Cancelled RSVP for', es: 'Inscripción cancelada para' },
};

export async function exportRsvps(
  ctx: Context,
  where: FindOptionsWhere<Registration>,
): Promise<Record<string, unknown>> {
  const rsvps = (await ctx.db.find(Registration, { where, order: { turn: 'ASC' } })).map(async (registration) => {
    const { event, date } = await occasionOf(ctx, registration);
    const { status, partySize, createdAt, source, message } = registration;
    const checkedInAt = await arrivalOf(ctx, registration);
    const { onlineCents, doorCents } = await loadBalance(ctx, registration);
    const answers = registration.answers.map((each) => [each.question[ctx.language], each.value[ctx.language]]);
    const own = { answers, message: source === 'office' ? null : message, paidCents: onlineCents + doorCents };
    return {
      event: inLanguage(event.title, ctx.language),
      day: date.day,
      status,
      partySize,
      createdAt,
      checkedInAt,
      ...own,
    };
  });
  return { eventRsvps: await Promise.all(rsvps) };
}

export async function rsvpTimeline(ctx: Context, personId: string): Promise<TimelineEntry[]> {
  if (!can(ctx.actor, 'admin:events')) return [];
  const rsvps = await ctx.db.find(Registration, {
    where: { personId },
    order: { turn: 'DESC' },
    take: TIMELINE_LENGTH,
  });
  const entries = rsvps.map(async (registration): Promise<TimelineEntry> => {
    const { id, status, createdAt } = registration;
    const checkedInAt = await arrivalOf(ctx, registration);
    const { event, date } = await occasionOf(ctx, registration);
    const verb = VERBS[checkedInAt ? 'came' : status];
    const title = {
      en: `${verb.en} ${inLanguage(event.title, 'en')}`,
      es: `${verb.es} ${inLanguage(event.title, 'es')}`,
    };
    return {
      id,
      at: checkedInAt ?? createdAt,
      title,
      detail: spokenDay(date.day, ctx.language),
      adminPath: rosterPath(date.id),
    };
  });
  return Promise.all(entries);
}
