import { optionsAmong, type Criterion } from '#modules/lists';
import { identityIsAwaited } from '#modules/people';
import type { Context } from '#platform/context.ts';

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

export const listCriteria = (ctx: Context, today: string): Criterion[] => [
  {
    ...OF_GIVING,
    key: 'giving',
    kind: 'money',
    label: { en: 'Gave', es: 'Ofrendó' },
    rows: `SELECT person_id, given_on AS day, fund_id AS source, cents, items
      FROM gift JOIN ledger_line line ON line.gift_id = gift.id`,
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
