import type { ReportSection } from '#platform/report-section.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';

interface Served {
  /** Null on the row of totals. */
  title: Translation | null;
  volunteers: number;
  places: number;
  hours: number;
}

const SERVED = `
  SELECT opportunity.title, count(DISTINCT coalesce(signup.person_id, signup.account_id, signup.id))::int AS volunteers,
    count(*)::int AS places,
    coalesce(round(sum(extract(epoch FROM shift.end_time::time - shift.start_time::time)) / 3600), 0)::int AS hours
  FROM signup
    JOIN occurrence shift ON shift.id = signup.date_id
    JOIN volunteer_opportunity opportunity ON opportunity.id = shift.opportunity_id
  WHERE signup.status = 'confirmed' AND shift.cancelled_at IS NULL AND shift.day BETWEEN $1 AND $2
  GROUP BY ROLLUP ((opportunity.id, opportunity.title))
  ORDER BY hours DESC, opportunity.title`;

const VOLUNTEERS = { en: 'Volunteers', es: 'Voluntarios' };
const PLACES = { en: 'Places filled', es: 'Puestos cubiertos' };
const HOURS = { en: 'Hours', es: 'Horas' };

export const servingSection: ReportSection = {
  key: 'serving',
  title: { en: 'Serving', es: 'Servicio' },
  order: 40,
  scope: 'admin:events',
  async read({ db, language }, { from, to }) {
    const served = await db.query<Served[]>(SERVED, [from, to]);
    const all = served.find(({ title }) => !title);
    return {
      figures: [
        { label: VOLUNTEERS, value: all?.volunteers ?? 0 },
        { label: PLACES, value: all?.places ?? 0 },
        { label: HOURS, value: all?.hours ?? 0 },
      ],
      table: {
        titles: [{ en: 'Where', es: 'Dónde' }, VOLUNTEERS, PLACES, HOURS],
        rows: served.flatMap(({ title, volunteers, places, hours }) =>
          title ? [[inLanguage(title, language), volunteers, places, hours]] : [],
        ),
      },
    };
  },
};
