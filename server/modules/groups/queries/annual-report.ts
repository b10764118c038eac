import { attendanceByDay, totalTurnout, turnouts } from '#modules/signups';
import type { ReportSection } from '#platform/report-section.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Group } from '../entities/group.ts';
import { GROUP_CALENDAR, Meeting } from '../entities/meeting.ts';

const IN_A_GROUP = `SELECT count(DISTINCT person.id)::int AS people FROM group_membership JOIN person ON person.id = person_id
  WHERE standing = 'current' AND status <> 'deceased' AND deleted_at IS NULL`;

export const groupsSection: ReportSection = {
  key: 'groups',
  title: { en: 'Groups', es: 'Grupos' },
  order: 30,
  scope: 'admin:groups',
  async read(ctx, days) {
    const { db, language } = ctx;
    const [groups, met] = [await db.find(Group), await turnouts(ctx, GROUP_CALENDAR, days)];
    const [{ people }] = await db.query<[{ people: number }]>(IN_A_GROUP);
    const all = totalTurnout([...met.values()]);
    const named = groups
      .filter(({ admission }) => admission !== 'private')
      .map(({ id, name }) => ({ name: inLanguage(name, language), turnout: met.get(id) }))
      .sort((a, b) => a.name.localeCompare(b.name, language));
    const unnamed = groups.flatMap(({ id, admission }) => (admission === 'private' ? (met.get(id) ?? []) : []));
    const others = { name: { en: 'Other groups', es: 'Otros grupos' }[language], turnout: totalTurnout(unnamed) };
    const meetings = { en: 'Meetings', es: 'Reuniones' };
    return {
      figures: [
        {
          label: { en: 'Groups', es: 'Grupos' },
          value: groups.filter((each) => !each.isArchived).length,
          isCurrent: true,
        },
        { label: { en: 'People in a group', es: 'Personas en un grupo' }, value: people, isCurrent: true },
        { label: meetings, value: all.dates },
        { label: { en: 'Total attendance', es: 'Asistencia total' }, value: all.came },
      ],
      chart: {
        label: { en: 'Attendance by month', es: 'Asistencia por mes' },
        days: await attendanceByDay(ctx, Meeting, days),
      },
      table: {
        titles: [{ en: 'Group', es: 'Grupo' }, meetings, { en: 'Average present', es: 'Asistencia media' }],
        rows: [...named, others].flatMap(({ name, turnout }) =>
          turnout?.dates
            ? [[name, turnout.dates, turnout.came ? Math.round(turnout.came / turnout.countedDates) : null]]
            : [],
        ),
      },
    };
  },
};
