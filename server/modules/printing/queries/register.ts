import type { Milestone } from '#modules/people';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Chosen } from './people.ts';

export const MILESTONES_NAMED: Record<Milestone['kind'], Bilingual> = {
  baptism: { en: 'Baptisms', es: 'Bautismos' },
  dedication: { en: 'Dedications', es: 'Presentaciones' },
  membership: { en: 'New members', es: 'Nuevos miembros' },
  wedding: { en: 'Weddings', es: 'Bodas' },
  funeral: { en: 'Funerals', es: 'Funerales' },
};

interface RegisterEntry extends Milestone {
  date: string;
  /** Two for a wedding that both have on their record. */
  people: Chosen[];
}

/** Dated milestones, oldest first. A household's weddings on one day are one wedding. */
export function registerEntries(
  people: Chosen[],
  isWanted: (milestone: Milestone & { date: string }) => boolean,
): RegisterEntry[] {
  const entries = new Map<string, RegisterEntry>();
  for (const person of people) {
    for (const { date, ...milestone } of person.milestones) {
      if (!date || !isWanted({ date, ...milestone })) continue;
      const key = [date, milestone.kind, (milestone.kind === 'wedding' && person.householdId) || person.id].join();
      const { people: others = [], officiant, place } = entries.get(key) ?? {};
      entries.set(key, {
        kind: milestone.kind,
        date,
        officiant: officiant ?? milestone.officiant,
        place: place ?? milestone.place,
        people: others.includes(person) ? others : [...others, person],
      });
    }
  }
  return [...entries.values()].sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
}
