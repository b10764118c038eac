import { Any, Not } from 'typeorm';
import { knownAmong, ownLink } from '#modules/identity';
import { areLikelyOnePerson, Household, Person, visibleCustomFields, type CustomField } from '#modules/people';
import { signedInAs, type Context } from '#platform/context.ts';
import type { OptionalString } from '#platform/input.ts';
import { actFor } from '../acting.ts';
import { ChildClaim, type ChildDetails } from '../entities/child-claim.ts';
import { DetailChange } from '../entities/detail-change.ts';
import type { Relative } from '../entities/relative.ts';
import { isAdult, isUnderAge, ownRecord } from './own-record.ts';

interface Home {
  /** Null for someone who is in none yet. */
  household: Household | null;
  /** The living others on record. */
  housemates: Person[];
  /** The minors among them, and those that the office has yet to place, by name. */
  children: Child[];
  adults: Person[];
}

/** Whose details the caller looks after: their own, or as a trusted relative another's. */
export interface Family {
  person: Person;
  relative: Relative | null;
  /** Null while it is closed to the caller. */
  home: Home | null;
}

export type Child = ChildDetails & Pick<Person, 'id' | 'version'> & Partial<Pick<Person, 'allergiesWithheldFrom'>>;

/**
 * Staff may put a visitor into a household on the strength of a typed name. So an account that the church does not know
 * sees a home only while everyone else in it is a child whom it added. `accountId` is null when the office vouches.
 */
async function homeOf(ctx: Context, { id, householdId }: Person, accountId: string | null): Promise<Home | null> {
  if (!householdId) return { household: null, housemates: [], children: [], adults: [] };
  const others = await ctx.db.find(Person, {
    where: { householdId, id: Not(id) },
    order: { createdAt: 'ASC', id: 'ASC' },
  });
  if (accountId && others.length > 0 && (await knownAmong(ctx, [accountId])).length === 0) {
    const added = { accountId, isNewRecord: true, personId: Any(others.map((each) => each.id)) };
    if ((await ctx.db.countBy(DetailChange, added)) < others.length) return null;
  }
  const household = await ctx.db.findOneBy(Household, { id: householdId });
  const housemates = others.filter(({ status }) => status !== 'deceased');
  const [minors, adults]: [Person[], Person[]] = [[], []];
  for (const each of housemates)
    (((await isUnderAge(ctx, each.birthDate)) ?? each.isChild) ? minors : adults).push(each);
  const claims = (await ctx.db.findBy(ChildClaim, { parentId: Any([id, ...adults.map((each) => each.id)]) }))
    .map(({ details, ...claim }) => ({ ...claim, ...details }))
    .filter((claim) => !minors.some((minor) => isSameChild(claim, minor)));
  const children = [...minors, ...claims].sort((a, b) => a.firstName.localeCompare(b.firstName, 'es'));
  return { household, housemates, children, adults };
}

/** Null for a child's account, and while the office has to confirm whose the account is. */
export async function familyOf(ctx: Context, forPersonId?: OptionalString): Promise<Family | null> {
  const relative = forPersonId ? await actFor(ctx, forPersonId) : null;
  const person = relative ? await ctx.db.findOneBy(Person, { id: relative.personId }) : await ownRecord(ctx);
  if (!person || !(await isAdult(ctx, person))) return null;
  const home = await homeOf(ctx, person, relative ? relative.namedById : signedInAs(ctx).accountId);
  return { person, relative, home };
}

/** Within one home a given name says enough, since a child may be entered under either parent's surname. */
export function isSameChild(a: ChildDetails, b: ChildDetails & Partial<Pick<Person, 'nickname'>>): boolean {
  const common = { lastName: 'same', email: null, phone: null, isChild: true };
  const likeness = ({ firstName, birthDate }: ChildDetails): Pick<Person, 'firstName' | 'birthDate'> => ({
    firstName,
    birthDate,
  });
  return areLikelyOnePerson(
    { ...common, ...likeness(a), nickname: null },
    { ...common, ...likeness(b), nickname: b.nickname ?? null },
  );
}

/** A relative gets none. */
export function childrenOf({ relative, home }: Family): Child[] {
  return relative || !home ? [] : home.children;
}

/** The office may not see allergies, so no link or move that it made opens them until a pastor agrees. */
export async function seesAllergies(ctx: Context, { person }: Family, child: Child): Promise<boolean> {
  if (child.allergiesWithheldFrom?.includes(person.id)) return false;
  return !(await ownLink(ctx)).held.includes('admin:pastoral');
}

/** Staff are members here like anyone else, so their scopes neither show more nor spare a change from being held. */
export const asMember = (ctx: Context): Context => ({ ...ctx, actor: { ...ctx.actor, kind: 'member', scopes: [] } });

export const ownFields = (ctx: Context): Promise<CustomField[]> => visibleCustomFields(asMember(ctx));
