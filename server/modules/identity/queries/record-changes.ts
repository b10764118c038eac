import { Any, type SelectQueryBuilder } from 'typeorm';
import {
  adultsFirst,
  allHandlers,
  hasHistory,
  HISTORY_SCOPES,
  Household,
  identityIsAwaited,
  Person,
  personName,
  RecordHold,
  replyIsAwaited,
  type HistoryScope,
} from '#modules/people';
import { canChange } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { isId } from '#platform/input.ts';
import { Account } from '../entities/account.ts';

export const CHANGED_DETAILS = ['name', 'email', 'phone', 'postal', 'household', 'account'] as const;

export interface ChangedDetail {
  kind: (typeof CHANGED_DETAILS)[number];
  previous: string | null;
  value: string;
}

export function confirmableScopes({ actor }: Context): HistoryScope[] {
  return HISTORY_SCOPES.filter((scope) => canChange(actor, scope));
}

/**
 * An SQL condition: the hold blocks something. A link's hold always counts, or the account could infer that the record
 * has no history. An address's hold counts only if something would be sent to it.
 */
function isAwaited(ctx: Context, hold: string): string {
  const hasOwn = (scope: HistoryScope): string =>
    `${hold}.scope = '${scope}' AND ${hasHistory(ctx, scope, `${hold}.person_id`)}`;
  const livesWithDonor = `EXISTS (SELECT FROM person self JOIN person mate USING (household_id)
    WHERE self.id = ${hold}.person_id AND NOT self.is_child AND ${hasHistory(ctx, 'admin:giving', 'mate.id')})`;
  return `(${hold}.kind = 'account' OR ${hold}.kind = 'identity' AND ${identityIsAwaited(ctx, hold)} OR
    ${replyIsAwaited(hold)} OR
    ${hold}.kind <> 'signIn' AND ${hold}.value IS NOT NULL AND (
    ${hasOwn('admin:groups')} OR ${hasOwn('admin:events')} OR
    ${hold}.kind <> 'phone' AND (${hasOwn('admin:giving')} OR ${hold}.scope = 'admin:giving' AND ${livesWithDonor})))`;
}

interface ChangeFilter {
  personIds?: string[] | null;
  isRefused?: boolean;
}

/** One hold, the latest, for each change that the caller can confirm. */
async function changesToConfirm(
  ctx: Context,
  { personIds, isRefused = false }: ChangeFilter = {},
): Promise<SelectQueryBuilder<RecordHold>> {
  const named = await Promise.all(
    allHandlers(ctx).flatMap(({ awaitedHolds }) => (awaitedHolds ? [awaitedHolds(ctx)] : [])),
  );
  return ctx.db.createQueryBuilder(RecordHold, 'hold').where(
    `hold.id IN (SELECT DISTINCT ON (change_id) id FROM record_hold waiting
       WHERE waiting.scope = ANY(:scopes) AND is_refused = :isRefused ${personIds ? 'AND person_id = ANY(:personIds)' : ''}
         AND (waiting.id = ANY(:named) OR ${isAwaited(ctx, 'waiting')})
       ORDER BY change_id, created_at DESC, id)`,
    { scopes: confirmableScopes(ctx), isRefused, named: named.flat(), personIds: personIds?.filter(isId) },
  );
}

export async function listRecordChanges(ctx: Context, args: PageRequest & ChangeFilter): Promise<Page<RecordHold>> {
  return paginate(await changesToConfirm(ctx, args), args, { by: 'hold.created_at', descending: true });
}

export async function countRecordChanges(ctx: Context): Promise<number> {
  return (await changesToConfirm(ctx)).getCount();
}

/** Omits the account's name, which is copied from the record and could be mistaken for evidence. */
function describeAccount({ email, phone }: Account): ChangedDetail {
  return { kind: 'account', previous: null, value: [email ?? [], phone ?? []].flat().join(', ') };
}

/** What confirming each change would give access to. */
export const loadChange = defineLoader(async (ctx, changeIds) => {
  const holds = await ctx.db.findBy(RecordHold, { changeId: Any(changeIds), scope: Any(confirmableScopes(ctx)) });
  const personIds = Any(holds.map(({ personId }) => personId));
  const accounts = await ctx.db.findBy(Account, { personId: personIds });
  const people = await ctx.db.find(Person, { where: { id: personIds }, withDeleted: true });
  const homes = await ctx.db.find(Household, {
    where: { id: Any(people.flatMap(({ householdId }) => householdId ?? [])) },
    withDeleted: true,
  });
  const householdIds = holds.flatMap(({ kind, value }) => (kind === 'household' && value ? value : []));
  const members = await adultsFirst(ctx, await ctx.db.findBy(Person, { householdId: Any(householdIds) }));

  function describe({ kind, value, previous, accountId }: RecordHold): ChangedDetail[] {
    const account = accounts.find(({ id }) => id === accountId);
    if (account) return [describeAccount(account)];
    if (kind === 'signIn' || kind === 'identity' || kind === 'spelling' || !value) return [];
    if (kind !== 'household') return [{ kind, previous, value }];
    const names = members.filter(({ householdId, isChild }) => householdId === value && !isChild).map(personName);
    return [{ kind, previous: null, value: names.sort().join(', ') }];
  }

  /** Every name that the record has had since it was last trusted, and every way in which it reaches someone. */
  function describeIdentity(doubts: RecordHold[]): ChangedDetail[] {
    const person = people.find(({ id }) => id === doubts[0]?.personId);
    if (!person) return [];
    const home = homes.find(({ id }) => id === person.householdId);
    const postal = home?.street && [home.street, home.city, home.region, home.postalCode].filter(Boolean).join(', ');
    const ways = { email: person.email, phone: person.phone, postal };
    const earlierNames = [...new Set(doubts.flatMap(({ previous }) => previous || []))].join(', ');
    return [
      ...(earlierNames ? [{ kind: 'name', previous: earlierNames, value: personName(person) } as const] : []),
      ...(['email', 'phone', 'postal'] as const).flatMap((kind) =>
        ways[kind] ? { kind, previous: null, value: ways[kind] } : [],
      ),
      ...accounts.filter(({ personId }) => personId === person.id).map(describeAccount),
    ];
  }

  return changeIds.map((id) => {
    const own = holds.filter(({ changeId, kind }) => changeId === id && kind !== 'spelling');
    const all = [...describeIdentity(own.filter(({ kind }) => kind === 'identity')), ...own.flatMap(describe)];
    const details = new Map(all.map((detail) => [`${detail.kind} ${detail.value}`, detail]));
    return {
      mergedNames: [...new Set(own.flatMap(({ mergedNames }) => mergedNames ?? []))].join('; ') || null,
      scopes: HISTORY_SCOPES.filter((scope) => own.some((hold) => hold.scope === scope)),
      details: CHANGED_DETAILS.flatMap((kind) => [...details.values()].filter((detail) => detail.kind === kind)),
    };
  });
});

export const loadHeldScopes = defineLoader(async ({ db }, accountIds) => {
  const holds = await db.findBy(RecordHold, { accountId: Any(accountIds) });
  return accountIds.map((id) =>
    HISTORY_SCOPES.filter((scope) => holds.some((hold) => hold.accountId === id && hold.scope === scope)),
  );
});
