import { MILESTONE_NAMES, type Milestone } from '#modules/people';
import type { RowReader } from '#platform/files/spreadsheet/row-reader.ts';
import { yesOrNoIn } from '#platform/files/spreadsheet/values.ts';
import { line, optional } from '#platform/input.ts';
import { MOST_ENTRIES } from './contacts.ts';
import { readDay, type Calendar } from './person-values.ts';
import type { PersonField } from './vocabulary.ts';

export const MILESTONE_KINDS = Object.keys(MILESTONE_NAMES) as Milestone['kind'][];

/** `2001-05-06 | Pastor Ruiz | Fresno`, with `yes` for a day that is not known, and `||` between two of a kind. */
export function milestonesCell(milestones: Milestone[], yes: string): string {
  const parts = ({ date, officiant, place }: Milestone): string[] =>
    [date ?? yes, officiant ?? (place && '-'), place].flatMap((part) => part?.replaceAll('|', '\\|') ?? []);
  return milestones.map((each) => parts(each).join(' | ')).join(' || ');
}

function readCell(kind: Milestone['kind'], value: string, calendar: Calendar): Milestone[] {
  return value.split(' || ').flatMap((entry) => {
    const [when = '', officiant, place] = entry
      .split(' | ')
      .map((part) => (part === '-' ? '' : part.replaceAll('\\|', '|')));
    const flag = yesOrNoIn(when);
    if (flag === false) return [];
    const date = flag ? null : readDay(when, calendar, { mayBeAhead: /\d{4}/.test(when) });
    return { kind, date, officiant: optional(line(120))(officiant), place: optional(line(200))(place) };
  });
}

export function readMilestones(row: RowReader<PersonField>, calendar: Calendar): Milestone[] {
  const isEmpty = (value: string): boolean => !/[\p{L}\d✓✔☑]/u.test(value) || /^(n\/a|null|none|unknown)$/i.test(value);
  const milestones = MILESTONE_KINDS.flatMap(
    (kind) => row.first(kind, (value) => readCell(kind, value, calendar), isEmpty) ?? [],
  );
  const [officiant, place] = [row.first('baptismOfficiant', line(120)), row.first('baptismPlace', line(200))];
  if (officiant ?? place) {
    const baptism = milestones.find(({ kind }) => kind === 'baptism');
    if (baptism) Object.assign(baptism, { officiant: officiant ?? baptism.officiant, place: place ?? baptism.place });
    else milestones.unshift({ kind: 'baptism', date: null, officiant, place });
  }
  return milestones.slice(0, MOST_ENTRIES);
}
