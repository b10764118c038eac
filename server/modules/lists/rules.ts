export const MATCHES = {
  all: { description: 'A person must meet every condition.' },
  any: { description: 'One condition is enough.' },
};

export const OPERATORS = {
  isSet: { description: 'It has a value, is true, or happened at least once.' },
  is: { description: 'It equals the value, or one of the choices.' },
  contains: { description: 'The text holds the value, in any case or accents.' },
  startsWith: { description: 'The text begins with the value, in any case or accents.' },
  over: { description: 'The number is greater than the value.' },
  under: { description: 'The number is less than the value.' },
  atLeast: { description: 'The times, or the cents, add up to the value or more.' },
  between: { description: 'It is from the first value to the second, both included.' },
  before: { description: 'The day is earlier than the value.' },
  after: { description: 'The day is later than the value.' },
  isPast: { description: 'The day is earlier than today.' },
  inLastDays: { description: 'The day is today, or at most that many days ago.' },
  inNextDays: { description: 'The day is today, or at most that many days ahead.' },
  thisYear: { description: 'The day is in this calendar year.' },
  lastYear: { description: 'The day is in the calendar year before this one.' },
  thisMonth: { description: 'The yearly day falls in this month.' },
  inMonth: { description: 'The yearly day falls in one of the months, `01` to `12`.' },
};

export type Operator = keyof typeof OPERATORS;

export interface Test {
  operator: Operator;
  values: string[];
}

export interface Condition extends Test {
  criterion: string;
  /** Everyone else, including those whose value is unknown. */
  isNegated: boolean;
  /** For an activity: the groups, events or funds that count. Empty is all of them. */
  among: string[];
  /** For an activity: a test of its day. Null is at any time. */
  during: Test | null;
}

export interface Rules {
  match: keyof typeof MATCHES;
  conditions: Condition[];
}

export const criteriaOf = ({ conditions }: Rules): string[] => [...new Set(conditions.map((each) => each.criterion))];

/** Only such a condition puts someone who has died on a list. */
export function asksForDeceased({ criterion, values, isNegated }: Condition): boolean {
  const namesDeath =
    ['diedOn', 'funeralDate'].includes(criterion) ||
    (criterion === 'status' && values.includes('deceased')) ||
    (criterion === 'milestones' && values.includes('funeral'));
  return namesDeath && !isNegated;
}

export function isOneOf(criterion: string, values: string[]): Condition {
  return { criterion, operator: 'is', values, isNegated: false, among: [], during: null };
}
