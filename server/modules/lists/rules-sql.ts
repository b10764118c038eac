import pg from 'pg';
import type { SelectQueryBuilder } from 'typeorm';
import type { Person } from '#modules/people';
import { COMPARISONS, daysOf, type Operands } from './comparisons.ts';
import { isActivity, type Activity, type Criterion, type Detail } from './criterion.ts';
import { asksForDeceased, type Condition, type Rules } from './rules.ts';

export interface Catalog {
  today: string;
  /** Every module's, whoever asks. */
  criteria: Map<string, Criterion>;
}

type Setting = Pick<Operands, 'today' | 'bind'>;
type Compare = (operands: Operands) => string;

function detailSql(detail: Detail, { values }: Condition, compare: Compare, setting: Setting): string {
  const { value, through = (condition) => condition, clean = (typed) => typed } = detail;
  const { today, bind } = setting;
  const typed = values.map(clean);
  if (!detail.isOpen || values.length === 0) return through(compare({ subject: value, values: typed, today, bind }));
  return through(`fold_text(${value}) IN (SELECT fold_text(unnest(${bind(typed, 'text[]')})))`);
}

function activitySql(activity: Activity, condition: Condition, compare: Compare, setting: Setting): string {
  const { values, among, during } = condition;
  // Written out, since the best plan for three weeks is not that for ten years.
  const days = daysOf(during, setting.today);
  const rows = typeof activity.rows === 'string' ? activity.rows : activity.rows(days);
  const narrowing = [
    'person_id IS NOT NULL',
    among.length > 0 && `source = ANY(${setting.bind(among, 'uuid[]')})`,
    during && `day BETWEEN ${pg.escapeLiteral(days.from)} AND ${pg.escapeLiteral(days.to)}`,
  ];
  return `person.id IN (SELECT person_id FROM (${rows}) done WHERE ${narrowing.filter(Boolean).join(' AND ')}
    GROUP BY person_id HAVING ${compare({ ...setting, subject: '', values })})`;
}

function conditionSql(condition: Condition, criterion: Criterion | undefined, setting: Setting): string | null {
  const compare = criterion && COMPARISONS[criterion.kind][condition.operator]?.sql;
  if (!compare) return null;
  const test = isActivity(criterion)
    ? activitySql(criterion, condition, compare, setting)
    : detailSql(criterion, condition, compare, setting);
  const sql = `(${test}) IS ${condition.isNegated ? 'NOT TRUE' : 'TRUE'}`;
  return criterion.leavesOut ? `(${sql} AND NOT (${criterion.leavesOut}))` : sql;
}

/** Whether a condition names a field that is gone. Dropping it would widen the list, so the list stops working. */
export function isBroken({ criteria }: Catalog, { conditions }: Rules): boolean {
  return conditions.some(({ criterion: key, operator }) => {
    const criterion = criteria.get(key);
    return !criterion || !COMPARISONS[criterion.kind][operator];
  });
}

/** An SQL condition on `person`, whose values it binds to the query. Broken rules match nobody. It checks no scope. */
export function rulesSql(query: SelectQueryBuilder<Person>, catalog: Catalog, rules: Rules): string {
  if (isBroken(catalog, rules)) return 'FALSE';
  const bind: Operands['bind'] = (value, type) => {
    const name = `rule${Object.keys(query.expressionMap.parameters).length}`;
    query.setParameter(name, value);
    return `CAST(:${name} AS ${type})`;
  };
  const setting = { today: catalog.today, bind };
  const parts = rules.conditions.map((each) => conditionSql(each, catalog.criteria.get(each.criterion), setting));
  const asking = rules.conditions.flatMap((each, index) => (asksForDeceased(each) ? [parts[index]] : []));
  const isWanted = ["person.status <> 'deceased'", ...asking].join(' OR ');
  return `((${parts.join(rules.match === 'all' ? ' AND ' : ' OR ') || 'TRUE'}) AND (${isWanted}))`;
}
