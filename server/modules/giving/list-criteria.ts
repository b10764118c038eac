import pg from 'pg';
import { optionsAmong, type Criterion } from '#modules/lists';
import { identityIsAwaited } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { DayRange } from '#platform/time/day-totals.ts';

const OF_GIVING = {
  section: 'giving',
  scopes: ['admin:giving'],
  options: optionsAmong('SELECT id, name FROM fund'),
  hint: {
    en: 'Donors whose record or address waits under “Changes to confirm” are left out, whatever you ask.',
    es: 'Se omite a los donantes cuya ficha o dirección espera en «Cambios por confirmar», sea cual sea la condición.',
  },
} satisfies Partial<Criterion>;

/** Whatever went to a list of donors would tell its reader that they give, so it waits as a statement does. */
const isHeld = (ctx: Context, table: string): string => `person.id IN (
  SELECT person_id FROM record_hold hold WHERE scope = 'admin:giving'
    AND EXISTS (SELECT FROM ${table} WHERE ${table}.person_id = hold.person_id)
    AND (kind IN ('email', 'postal') AND value IS NOT NULL OR kind = 'identity' AND ${identityIsAwaited(ctx, 'hold')}))`;

/** The period's whole months come from the donors' totals, and the days at either end from the ledger. */
function givenDuring({ from, to }: DayRange): string {
  const [first, last] = [from, to].map((day) => `date ${pg.escapeLiteral(day)}`);
  const start = `CAST(date_trunc('month', CAST(${first} - 1 AS timestamp)) + interval '1 month' AS date)`;
  const end = `greatest(${start}, CAST(date_trunc('month', CAST(${last} + 1 AS timestamp)) AS date))`;
  const lines = `SELECT person_id, given_on, fund_id, cents, items FROM gift JOIN ledger_line ON gift_id = gift.id`;
  return `SELECT donor_id AS person_id, month AS day, fund_id AS source, cents, items
      FROM giving_donor_total WHERE month >= ${start} AND month < ${end}
    UNION ALL ${lines} WHERE given_on >= ${first} AND given_on < ${start}
    UNION ALL ${lines} WHERE given_on >= ${end} AND given_on <= ${last}`;
}

export const listCriteria = (ctx: Context, today: string): Criterion[] => [
  {
    ...OF_GIVING,
    key: 'giving',
    kind: 'money',
    label: { en: 'Gave', es: 'Ofrendó' },
    rows: givenDuring,
    anyOption: { en: 'Any fund', es: 'Cualquier fondo' },
    leavesOut: isHeld(ctx, 'gift'),
  },
  {
    ...OF_GIVING,
    key: 'pledges',
    kind: 'set',
    label: { en: 'Current pledges', es: 'Promesas vigentes' },
    value: 'fund_id',
    through: (condition) => `person.id IN (SELECT person_id FROM pledge WHERE ends_on >= '${today}' AND ${condition})`,
    leavesOut: isHeld(ctx, 'pledge'),
  },
];
