import type { Context } from '#platform/context.ts';
import { commonErrors, refusal } from '#platform/errors.ts';
import { day, line, listOf, readFields, wholeNumber, type OptionalString, type Validator } from '#platform/input.ts';
import { MOST_CENTS } from '#platform/money/cents.ts';
import { COMPARISONS, PERIODS, valueCount, type Phrase, type ValueType } from '../comparisons.ts';
import { isActivity, type Criterion, type Option } from '../criterion.ts';
import { listErrors } from '../errors.ts';
import type { Condition, Operator, Rules, Test } from '../rules.ts';
import { catalogOf, loadOptions, maySee } from './criteria.ts';

export const MOST_CONDITIONS = 20;
const MOST_OPTIONS = 100;
const MOST_DAYS = 36_500;

interface GivenTest {
  operator: Operator;
  values?: string[] | null;
}

interface GivenCondition extends GivenTest {
  criterion: string;
  isNegated?: boolean | null;
  among?: string[] | null;
  during?: GivenTest | null;
}

export interface GivenRules {
  match?: Rules['match'] | null;
  conditions: GivenCondition[];
}

type ReadValue = Validator<OptionalString, string>;

function number(given: OptionalString): string {
  const digits = line(30)(given).replace(/,(?=\d{3}\b)/g, '');
  if (!/^-?\d+(\.\d+)?$/.test(digits)) throw listErrors.LIST_INVALID_NUMBER();
  return digits;
}

const whole =
  (min: number, max: number): ReadValue =>
  (given) =>
    String(wholeNumber(min, max)(Number(number(given))));

const READERS: Record<Exclude<ValueType, 'options'>, ReadValue> = {
  text: line(200),
  number,
  times: whole(1, 10_000),
  days: whole(0, MOST_DAYS),
  cents: whole(1, MOST_CENTS),
  day,
};

function optionAmong(criterion: Criterion, options: Option[]): ReadValue {
  return (given) => {
    const chosen = line(100)(given);
    if ('isOpen' in criterion || options.some(({ value }) => value === chosen)) return chosen;
    throw listErrors.LIST_UNKNOWN_OPTION();
  };
}

function readTest(given: GivenTest, comparison: Phrase | undefined, readOption: ReadValue): Test {
  if (!comparison) throw listErrors.LIST_WRONG_OPERATOR('operator');
  const { takes = 'text' } = comparison;
  const count = valueCount(comparison);
  const read = takes === 'options' ? listOf(readOption, MOST_OPTIONS) : listOf(READERS[takes], count);
  const { values } = readFields(given, { values: read });
  if (values.length < count) throw commonErrors.REQUIRED('values');
  // "Between 65 and 18" can only mean one thing.
  if (count > 1) values.sort((a, b) => (takes === 'day' ? a.localeCompare(b) : Number(a) - Number(b)));
  return { operator: given.operator, values };
}

function readCondition(given: GivenCondition, criterion: Criterion | undefined, options: Option[]): Condition {
  if (!criterion) throw listErrors.LIST_UNKNOWN_CRITERION('criterion');
  if (!isActivity(criterion) && (given.during || given.among?.length)) throw listErrors.LIST_WRONG_OPERATOR();
  const readOption = optionAmong(criterion, options);
  const test = readTest(given, COMPARISONS[criterion.kind][given.operator], readOption);
  const qualifiers = readFields(given, {
    among: listOf(readOption, MOST_OPTIONS),
    during: (period) => (period ? readTest(period, PERIODS[period.operator], readOption) : null),
  });
  return { criterion: criterion.key, isNegated: given.isNegated ?? false, ...test, ...qualifiers };
}

/** Checks a caller's rules, and refuses a criterion that the caller may not see. Problems are placed under `rules`. */
export async function readRules(ctx: Context, given: GivenRules): Promise<Rules> {
  const { criteria } = await catalogOf(ctx);
  const options = new Map<string, Option[]>();
  for (const { criterion: key, among } of given.conditions.slice(0, MOST_CONDITIONS)) {
    const criterion = criteria.get(key);
    if (!maySee(ctx, criterion ?? {})) throw refusal('FORBIDDEN', ctx.language);
    const isChecked = criterion && (isActivity(criterion) ? among?.length : !criterion.isOpen);
    if (isChecked) options.set(key, await loadOptions(ctx, key));
  }
  const conditions = listOf(
    (each: GivenCondition) => readCondition(each, criteria.get(each.criterion), options.get(each.criterion) ?? []),
    MOST_CONDITIONS,
  );
  const { rules } = readFields({ rules: given }, { rules: (each) => readFields(each, { conditions }) });
  return { match: given.match ?? 'all', ...rules };
}
