import type { PeopleSelection } from '#modules/lists';
import { MILESTONE_KINDS, type Milestone } from '#modules/people';
import { day, line, listOf, optional, readFields, required, wholeNumber, type InputOf } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { printingErrors } from './errors.ts';

export const PRINTOUT_KINDS = ['labels', 'directory', 'callList', 'certificates', 'register', 'annualReport'] as const;
export type PrintoutKind = (typeof PRINTOUT_KINDS)[number];

export type DirectoryEdition = 'listed' | 'agreed' | 'office';

export const LABELS_ON_A_SHEET = 30;

type Given<Value> = Value | null | undefined;

const flag = (given: Given<boolean>): boolean => given ?? false;
const year = (given: Given<number>): number | null =>
  typeof given === 'number' ? wholeNumber(1800, 2200)(given) : null;

const VALIDATORS = {
  kind: required<PrintoutKind>,
  people: (given: Given<PeopleSelection>) => given ?? {},
  language: (given: Given<Language>) => given ?? null,
  isPerPerson: flag,
  isByPostalCode: flag,
  hasLogo: (given: Given<boolean>) => given ?? true,
  firstLabel: (given: Given<number>) => wholeNumber(1, LABELS_ON_A_SHEET)(given ?? 1),
  edition: (given: Given<DirectoryEdition>) => given ?? 'listed',
  hasUnreached: flag,
  milestones: (given: Given<Milestone['kind'][]>) => MILESTONE_KINDS.filter((kind) => given?.includes(kind) ?? true),
  from: optional(day),
  to: optional(day),
  fromYear: year,
  toYear: year,
  year,
  withoutSections: listOf(line(40), 50),
};

export type GivenOrder = InputOf<typeof VALIDATORS>;

/** What to print. Each kind reads only its own options. */
export type Order = { [Name in keyof typeof VALIDATORS]: ReturnType<(typeof VALIDATORS)[Name]> };

export function readOrder(given: GivenOrder): Order {
  const order = readFields(given, VALIDATORS);
  const { from, to, fromYear, toYear } = order;
  if (from && to && to < from) throw printingErrors.PRINT_SPAN_BACKWARDS('to');
  if (fromYear && toYear && toYear < fromYear) throw printingErrors.PRINT_SPAN_BACKWARDS('toYear');
  return order;
}

/** False for everyone. */
export function hasChosenPeople({ people: { listId, rules, personIds, filter } }: Order): boolean {
  return Boolean(listId ?? personIds ?? rules ?? filter);
}
