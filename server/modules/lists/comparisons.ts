import { birthdaysWithin } from '#modules/people';
import type { Bilingual } from '#platform/text/locale.ts';
import type { DayRange } from '#platform/time/day-totals.ts';
import { addDays } from '#platform/time/days.ts';
import type { Criterion } from './criterion.ts';
import type { Operator, Test } from './rules.ts';

export const VALUE_TYPES = {
  text: { description: 'Up to 200 characters.' },
  number: { description: 'Digits, with a sign or decimals if need be.' },
  times: { description: 'A whole number from 1.' },
  days: { description: 'A whole number of days.' },
  cents: { description: 'An amount of money, in cents.' },
  day: { description: 'A calendar day, such as `2027-03-28`.' },
  options: { description: 'One or more of the criterion’s options.' },
};

export type ValueType = keyof typeof VALUE_TYPES;

export interface Operands {
  /** SQL for what is compared. */
  subject: string;
  values: string[];
  today: string;
  /** Gives the SQL that stands for a value. */
  bind: (value: unknown, type: string) => string;
}

export interface Phrase {
  /** Plain, then negated. Each "…" stands for a value. */
  wording: Bilingual<[string, string]>;
  takes?: ValueType;
}

interface Comparison extends Phrase {
  sql: (operands: Operands) => string;
}

type Comparisons = Partial<Record<Operator, Comparison>>;

const FILLED_IN: Comparison = {
  wording: { en: ['is filled in', 'is blank'], es: ['tiene dato', 'está en blanco'] },
  sql: ({ subject }) => `${subject} IS NOT NULL`,
};

const IS: Comparison['wording'] = { en: ['is …', 'is not …'], es: ['es …', 'no es …'] };

const BETWEEN: Comparison['wording'] = {
  en: ['is between … and …', 'is not between … and …'],
  es: ['está entre … y …', 'no está entre … y …'],
};

const NEXT_DAYS: Comparison['wording'] = {
  en: ['is in the next … days', 'is not in the next … days'],
  es: ['es en los próximos … días', 'no es en los próximos … días'],
};

const ofText = (wording: Comparison['wording'], sql: (text: string, typed: string) => string): Comparison => ({
  wording,
  takes: 'text',
  sql: ({ subject, values, bind }) => sql(`fold_text(${subject})`, `fold_text(${bind(values[0], 'text')})`),
});

const ofNumber = (sign: string, wording: Comparison['wording']): Comparison => ({
  wording,
  takes: 'number',
  sql: ({ subject, values, bind }) =>
    `${subject} ${sign} ${values.map((value) => bind(value, 'numeric')).join(' AND ')}`,
});

const ofOptions = (wording: Comparison['wording'], part = (subject: string) => subject): Comparison => ({
  wording,
  takes: 'options',
  sql: ({ subject, values, bind }) => `CAST(${part(subject)} AS text) = ANY(${bind(values, 'text[]')})`,
});

type Span = (today: string, values: string[]) => [first: string, last: string];

const yearOf = (today: string, offset: number): ReturnType<Span> => {
  const year = Number(today.slice(0, 4)) + offset;
  return [`${year}-01-01`, `${year}-12-31`];
};

const [EARLIEST, LATEST] = ['0001-01-01', '9999-12-31'];

/** Every test of a day is a span of days, for a date and for an activity's period alike. */
const SPANS = {
  inLastDays: (today, [days]) => [addDays(today, -Number(days)), today],
  inNextDays: (today, [days]) => [today, addDays(today, Number(days))],
  thisYear: (today) => yearOf(today, 0),
  lastYear: (today) => yearOf(today, -1),
  isPast: (today) => [EARLIEST, addDays(today, -1)],
  before: (_, [day = '']) => [EARLIEST, addDays(day, -1)],
  after: (_, [day = '']) => [day < LATEST ? addDays(day, 1) : LATEST, LATEST],
  between: (_, [first = '', last = '']) => [first, last],
} satisfies Partial<Record<Operator, Span>>;

type Period = Phrase & { span: Span };

const period = (span: Span, en: string, es: string, takes?: ValueType): Period => ({
  wording: { en: [en, ''], es: [es, ''] },
  takes,
  span,
});

/** When an activity counts. These are never negated. */
export const PERIODS: Partial<Record<Operator, Period>> = {
  inLastDays: period(SPANS.inLastDays, 'in the last … days', 'en los últimos … días', 'days'),
  thisYear: period(SPANS.thisYear, 'this year', 'este año'),
  lastYear: period(SPANS.lastYear, 'last year', 'el año pasado'),
  between: period(SPANS.between, 'between … and …', 'entre … y …', 'day'),
};

export function daysOf(during: Test | null, today: string): DayRange {
  const [from, to] = (during && PERIODS[during.operator]?.span(today, during.values)) ?? [EARLIEST, LATEST];
  return { from, to };
}

const date = (span: Span, en: [string, string], es: [string, string], takes?: ValueType): Comparison => ({
  wording: { en, es },
  takes,
  sql({ subject, values, today, bind }) {
    const [first, last] = span(today, values).map((day) => bind(day, 'text'));
    return `${subject} BETWEEN ${first} AND ${last}`;
  },
});

const EVER: Comparison['wording'] = { en: ['at least once', 'never'], es: ['al menos una vez', 'nunca'] };

/** What each kind of criterion can be asked. The first is the builder's default. */
export const COMPARISONS: Record<Criterion['kind'], Comparisons> = {
  text: {
    contains: ofText(
      { en: ['contains …', 'does not contain …'], es: ['contiene …', 'no contiene …'] },
      (text, typed) => `strpos(${text}, ${typed}) > 0`,
    ),
    is: ofText(IS, (text, typed) => `${text} = ${typed}`),
    startsWith: ofText(
      { en: ['starts with …', 'does not start with …'], es: ['empieza con …', 'no empieza con …'] },
      (text, typed) => `starts_with(${text}, ${typed})`,
    ),
    isSet: { ...FILLED_IN, sql: ({ subject }) => `${subject} <> ''` },
  },
  number: {
    over: ofNumber('>', { en: ['is over …', 'is not over …'], es: ['es mayor que …', 'no es mayor que …'] }),
    under: ofNumber('<', { en: ['is under …', 'is not under …'], es: ['es menor que …', 'no es menor que …'] }),
    between: ofNumber('BETWEEN', BETWEEN),
    is: ofNumber('=', IS),
    isSet: FILLED_IN,
  },
  date: {
    inLastDays: date(
      SPANS.inLastDays,
      ['is in the last … days', 'is not in the last … days'],
      ['es en los últimos … días', 'no es en los últimos … días'],
      'days',
    ),
    inNextDays: date(SPANS.inNextDays, NEXT_DAYS.en, NEXT_DAYS.es, 'days'),
    thisYear: date(SPANS.thisYear, ['is this year', 'is not this year'], ['es este año', 'no es este año']),
    lastYear: date(
      SPANS.lastYear,
      ['was last year', 'was not last year'],
      ['fue el año pasado', 'no fue el año pasado'],
    ),
    isPast: date(SPANS.isPast, ['has passed', 'has not passed'], ['ya pasó', 'no ha pasado']),
    before: date(SPANS.before, ['is before …', 'is not before …'], ['es antes del …', 'no es antes del …'], 'day'),
    after: date(SPANS.after, ['is after …', 'is not after …'], ['es después del …', 'no es después del …'], 'day'),
    between: date(SPANS.between, BETWEEN.en, BETWEEN.es, 'day'),
    isSet: FILLED_IN,
  },
  yearly: {
    thisMonth: {
      wording: { en: ['is this month', 'is not this month'], es: ['es este mes', 'no es este mes'] },
      sql: ({ subject, today, bind }) => `left(${subject}, 2) = ${bind(today.slice(5, 7), 'text')}`,
    },
    inNextDays: {
      wording: NEXT_DAYS,
      takes: 'days',
      sql: ({ subject, values, today, bind }) =>
        `${subject} IN (SELECT unnest(${bind(birthdaysWithin(today, Number(values[0])), 'text[]')}))`,
    },
    inMonth: ofOptions({ en: ['is in …', 'is not in …'], es: ['es en …', 'no es en …'] }, (day) => `left(${day}, 2)`),
    isSet: FILLED_IN,
  },
  yesNo: { isSet: { wording: { en: ['yes', 'no'], es: ['sí', 'no'] }, sql: ({ subject }) => subject } },
  choice: { is: ofOptions(IS), isSet: FILLED_IN },
  set: {
    is: ofOptions({ en: ['include …', 'do not include …'], es: ['incluyen …', 'no incluyen …'] }),
    isSet: { ...FILLED_IN, wording: { en: ['has at least one', 'has none'], es: ['sí tiene', 'no tiene'] } },
  },
  times: {
    isSet: { wording: EVER, sql: () => 'TRUE' },
    atLeast: {
      wording: { en: ['at least … times', 'fewer than … times'], es: ['al menos … veces', 'menos de … veces'] },
      takes: 'times',
      sql: ({ values, bind }) => `count(*) >= ${bind(values[0], 'bigint')}`,
    },
  },
  money: {
    isSet: { wording: EVER, sql: () => 'sum(cents) > 0 OR sum(items) > 0' },
    atLeast: {
      wording: {
        en: ['a total of at least …', 'a total under …'],
        es: ['un total de al menos …', 'un total menor de …'],
      },
      takes: 'cents',
      sql: ({ values, bind }) => `sum(cents) >= ${bind(values[0], 'bigint')}`,
    },
  },
};

/** How many values it takes; options count as one. */
export const valueCount = ({ wording }: Phrase): number => wording.en[0].split('…').length - 1;

export interface Offer {
  operator: Operator;
  isNegated: boolean;
  label: Bilingual;
  takes?: ValueType;
  valueCount: number;
}

/** Each comparison, followed by its negation where it has one. */
export function offered(comparisons: Partial<Record<Operator, Phrase>>): Offer[] {
  return (Object.entries(comparisons) as [Operator, Phrase][]).flatMap(([operator, comparison]) =>
    ([0, 1] as const)
      .filter((side) => comparison.wording.en[side])
      .map((side) => ({
        operator,
        isNegated: side === 1,
        label: { en: comparison.wording.en[side], es: comparison.wording.es[side] },
        takes: comparison.takes,
        valueCount: valueCount(comparison),
      })),
  );
}
