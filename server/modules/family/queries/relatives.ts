import type { SelectQueryBuilder } from 'typeorm';
import { linkIsVouched } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { isId } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { describeDifference } from '../differences.ts';
import { Relative, RelativeAct } from '../entities/relative.ts';

const INVITATION_MS = 14 * 24 * 60 * 60_000;

/** Read each time, so that a death, an erasure or a lost phone ends it without anyone having to remember to. */
const STANDS = `relative.ended_at IS NULL
  AND EXISTS (SELECT FROM person WHERE id = relative.person_id AND status <> 'deceased' AND deleted_at IS NULL)
  AND (relative.named_by_staff IS NOT NULL OR EXISTS (
    SELECT FROM account namer WHERE namer.id = relative.named_by_id AND namer.person_id = relative.person_id
      AND NOT namer.is_disabled AND coalesce(namer.approval, 'approved') = 'approved'
      AND ${linkIsVouched('namer', 'admin:events')}))`;

const IS_ACCEPTED = `EXISTS (
  SELECT FROM account own LEFT JOIN person ON person.id = own.person_id WHERE own.id = relative.account_id
    AND NOT own.is_disabled AND own.person_id IS DISTINCT FROM relative.person_id
    AND person.status IS DISTINCT FROM 'deceased')`;

const IS_INVITED = 'relative.account_id IS NULL AND relative.created_at > :invitedSince';

function relativesWhere({ db, now }: Context, condition: string): SelectQueryBuilder<Relative> {
  return db
    .createQueryBuilder(Relative, 'relative')
    .where(`${STANDS} AND (${condition})`, { invitedSince: new Date(+now - INVITATION_MS) })
    .orderBy('relative.created_at')
    .addOrderBy('relative.id');
}

/** The one rule for who may act for whom. */
export const activeRelatives = (ctx: Context): SelectQueryBuilder<Relative> => relativesWhere(ctx, IS_ACCEPTED);

/** Those who act for the person, and those who are invited to. */
export async function relativesOf(ctx: Context, personId: string): Promise<Relative[]> {
  return isId(personId) ? relativesWhere(ctx, `${IS_ACCEPTED} OR ${IS_INVITED}`).andWhere({ personId }).getMany() : [];
}

/** Those for whom the account acts, and those who invited one of its proved addresses. */
export function helpedBy(ctx: Context, accountId: string): Promise<Relative[]> {
  const isAddressed = `EXISTS (SELECT FROM account WHERE id = :accountId AND relative.address IN (email, phone)
    AND person_id IS DISTINCT FROM relative.person_id)`;
  return relativesWhere(ctx, `relative.account_id = :accountId AND ${IS_ACCEPTED} OR ${IS_INVITED} AND ${isAddressed}`)
    .setParameters({ accountId })
    .getMany();
}

export const loadRelative = loaderById(Relative);

/** By present and former relatives. Null finds none. */
export function actsFor({ db }: Context, personId: string | null): SelectQueryBuilder<RelativeAct> {
  return db
    .createQueryBuilder(RelativeAct, 'act')
    .where('act.relative_id IN (SELECT id FROM trusted_relative WHERE person_id = :personId)', { personId });
}

export function describeAct({ detail, differences }: RelativeAct, language: Language): string | null {
  return detail?.[language] ?? (differences?.map((each) => describeDifference(each, language)).join('\n') || null);
}

export function listActs(ctx: Context, personId: string | null, page: PageRequest): Promise<Page<RelativeAct>> {
  return paginate(actsFor(ctx, personId), page, { by: 'act.created_at', descending: true });
}
