import { churchToday } from '#modules/church';
import { Account, loadAccount, NAMELESS, staffName } from '#modules/identity';
import { DETAIL_SCOPES, hasHistory, likelyDuplicates, Person, visibleCustomFields } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { mayBeSameChild } from '../child-likeness.ts';
import { describeDifference, personDifferences } from '../differences.ts';
import { ChildClaim, type ChildDetails } from '../entities/child-claim.ts';
import { DetailChange, type Difference } from '../entities/detail-change.ts';
import { isAdult, isUnderAge } from './own-record.ts';

const HIDDEN: Bilingual = { en: '(private)', es: '(privado)' };

/** Allergies keep their label, so that the office knows to tell whoever may read them. A closed field is left out. */
export async function visibleDifferences(ctx: Context, differences: Difference[]): Promise<Difference[]> {
  const fields = await visibleCustomFields(ctx);
  return differences.flatMap((each) => {
    if (each.guard !== 'allergies') return !each.guard || fields.some(({ id }) => id === each.guard) ? each : [];
    return can(ctx.actor, DETAIL_SCOPES.allergies) ? each : { ...each, before: null, after: HIDDEN };
  });
}

export async function describeChange(ctx: Context, { differences }: DetailChange): Promise<string> {
  return (await visibleDifferences(ctx, differences)).map((each) => describeDifference(each, ctx.language)).join('\n');
}

export async function authorOf(ctx: Context, { accountId }: DetailChange): Promise<string> {
  const account = accountId && (await loadAccount(ctx, accountId));
  return account ? staffName(account) : NAMELESS[ctx.language];
}

export function listChanges(
  { db }: Context,
  { isSeen, ...page }: PageRequest & { isSeen: boolean },
): Promise<Page<DetailChange>> {
  const query = db.createQueryBuilder(DetailChange, 'change').where({ isSeen });
  return paginate(query, page, { by: 'change.created_at', descending: true });
}

export function listClaims({ db }: Context, page: PageRequest): Promise<Page<ChildClaim>> {
  return paginate(db.createQueryBuilder(ChildClaim, 'claim'), page, { by: 'claim.created_at' });
}

export async function claimedDetails(ctx: Context, { details }: ChildClaim): Promise<Difference[]> {
  return visibleDifferences(ctx, personDifferences({}, details, [], await churchToday(ctx)));
}

/** With the children that wait for a decision, which the same page lists. */
export async function countUnseenChanges({ db }: Context): Promise<number> {
  return (await db.countBy(DetailChange, { isSeen: false })) + (await db.count(ChildClaim));
}

/** A father often has his son's name. Gifts count only for a caller who may know that there are any. */
async function isSurelyAdult(ctx: Context, person: Person): Promise<boolean> {
  if (!(await isAdult(ctx, person))) return false;
  const { id, birthDate, maritalStatus, anniversary, isOrganization } = person;
  if (maritalStatus || anniversary || isOrganization || (await isUnderAge(ctx, birthDate)) === false) return true;
  if (await ctx.db.existsBy(Account, { personId: id })) return true;
  if (!can(ctx.actor, 'admin:giving')) return false;
  const hasGiven = hasHistory(ctx, 'admin:giving', '$1::uuid');
  return (await ctx.db.query<unknown[]>(`SELECT 1 WHERE ${hasGiven}`, [id])).length > 0;
}

/** The records that may be this child: children anywhere, and anyone at home who is not surely an adult. */
export async function lookalikesOf(ctx: Context, parent: Person, details: ChildDetails): Promise<Person[]> {
  const { id, householdId } = parent;
  const { firstName, lastName, birthDate, gender } = details;
  const likeness = { firstName, lastName, birthDate, gender, nickname: null, email: null, phone: null, isChild: true };
  const atHome = householdId ? await ctx.db.findBy(Person, { householdId }) : [];
  const alike = [...atHome.filter((each) => mayBeSameChild(details, each)), ...(await likelyDuplicates(ctx, likeness))];
  const lookalikes: Person[] = [];
  for (const each of new Map(alike.map((person) => [person.id, person])).values()) {
    if (each.id !== id && each.status !== 'deceased' && !(await isSurelyAdult(ctx, each))) lookalikes.push(each);
  }
  return lookalikes;
}
