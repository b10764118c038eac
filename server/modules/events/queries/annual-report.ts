import { Any } from 'typeorm';
import { totalTurnout, turnouts } from '#modules/signups';
import type { ReportSection } from '#platform/report-section.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { EVENT_CALENDAR } from '../entities/event-date.ts';
import { ChurchEvent } from '../entities/event.ts';
import { isPublished } from './events.ts';

const DATES = { en: 'Dates held', es: 'Fechas realizadas' };
const SIGNED_UP = { en: 'Seats reserved', es: 'Lugares reservados' };
const CAME = { en: 'Checked in', es: 'Llegadas registradas' };

export const eventsSection: ReportSection = {
  key: 'events',
  title: { en: 'Events', es: 'Eventos' },
  order: 50,
  scope: 'admin:events',
  async read(ctx, days) {
    const met = await turnouts(ctx, EVENT_CALENDAR, days);
    const events = await ctx.db.findBy(ChurchEvent, { id: Any([...met.keys()]) });
    const held = events.flatMap((event) => {
      const turnout = met.get(event.id);
      // One that was taken down afterwards still took place, if anyone came.
      const tookPlace = turnout && (isPublished(event, ctx.now) || turnout.came > 0);
      return tookPlace ? { name: inLanguage(event.title, ctx.language), ...turnout } : [];
    });
    // Each fish fry is an event of its own, under one name.
    const rows = [...new Set(held.map(({ name }) => name))].map((name) => ({
      name,
      ...totalTurnout(held.filter((each) => each.name === name)),
    }));
    const all = totalTurnout(rows);
    return {
      figures: [
        { label: { en: 'Events', es: 'Eventos' }, value: rows.length },
        { label: DATES, value: all.dates },
        { label: SIGNED_UP, value: all.signedUp },
        { label: CAME, value: all.came },
      ],
      table: {
        titles: [{ en: 'Event', es: 'Evento' }, DATES, SIGNED_UP, CAME],
        rows: rows
          .sort((a, b) => b.came - a.came || b.signedUp - a.signedUp || a.name.localeCompare(b.name, ctx.language))
          .map(({ name, dates, signedUp, came }) => [name, dates, signedUp || null, came || null]),
      },
    };
  },
};
