import { MILESTONE_KINDS, newVisitorsByDay } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { ReportSection } from '#platform/report-section.ts';
import { chosenPeople, HAS_MILESTONES } from './people.ts';
import { MILESTONES_NAMED, registerEntries } from './register.ts';

const STANDING = `
  SELECT count(*) FILTER (WHERE status = 'member')::int AS members, count(*) FILTER (WHERE status = 'regular')::int AS regulars,
    count(DISTINCT household_id)::int AS households
  FROM person WHERE status IN ('member', 'regular') AND NOT is_organization AND deleted_at IS NULL`;

export const peopleSection: ReportSection = {
  key: 'people',
  title: { en: 'Our people', es: 'Nuestra gente' },
  order: 10,
  scope: 'admin:people',
  async read(ctx, days) {
    const [now] = await ctx.db.query<[Record<'members' | 'regulars' | 'households', number>]>(STANDING);
    const visitors = await newVisitorsByDay(ctx, days);
    return {
      figures: [
        { label: { en: 'Members', es: 'Miembros' }, value: now.members, isCurrent: true },
        { label: { en: 'Regular attenders', es: 'Asistentes habituales' }, value: now.regulars, isCurrent: true },
        { label: { en: 'Their households', es: 'Sus hogares' }, value: now.households, isCurrent: true },
        {
          label: { en: 'New visitors', es: 'Visitantes nuevos' },
          value: visitors.reduce((sum, { total }) => sum + total, 0),
        },
      ],
      chart: { label: { en: 'New visitors by month', es: 'Visitantes nuevos por mes' }, days: visitors },
    };
  },
};

export const milestonesSection: ReportSection = {
  key: 'milestones',
  title: { en: 'Milestones', es: 'Momentos importantes' },
  order: 20,
  scope: 'admin:people',
  async read(ctx, { from, to }) {
    const people = await chosenPeople(ctx, { people: {} }, HAS_MILESTONES);
    const entries = registerEntries(people, ({ date }) => date >= from && date <= to);
    return {
      figures: MILESTONE_KINDS.map((kind) => ({
        label: MILESTONES_NAMED[kind],
        value: entries.filter((entry) => entry.kind === kind).length,
      })),
    };
  },
};

/** Those of every module that the caller may see. */
export function reportSections({ modules, actor }: Context): ReportSection[] {
  return modules
    .flatMap(({ annualReport }) => annualReport ?? [])
    .filter(({ scope }) => can(actor, scope))
    .sort((a, b) => a.order - b.order);
}
