import { Any, Not } from 'typeorm';
import { knownAmong, ownLink } from '#modules/identity';
import { Household, Person, visibleCustomFields, type CustomField } from '#modules/people';
import { signedInAs, type Context } from '#platform/context.ts';
import type { OptionalString } from '#platform/input.ts';
import { actFor } from '../acting.ts';
import { isSameChild } from '../child-likeness.ts';
import { ChildClaim, type ChildDetails } from '../entities/child-claim.ts';
import { DetailChange } from '../entities/detail-change.ts';
import type { Relative } from '../entities/relative.ts';
import { isAdult, ownRecord } from './own-record.ts';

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
  for (const each of housemates) ((await isAdult(ctx, each)) ? adults : minors).push(each);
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

/** For whatever else shows members their own address, so that it shows no more than My family does. */
export async function ownHousehold(ctx: Context): Promise<Household | null> {
  const person = await ownRecord(ctx);
  return (person && (await homeOf(ctx, person, signedInAs(ctx).accountId))?.household) ?? null;
}

export async function exportHousehold(ctx: Context): Promise<Record<string, unknown>> {
  const household = await ownHousehold(ctx);
  if (!household) return { household: null };
  const { name, street, city, region, postalCode } = household;
  return { household: { name, street, city, region, postalCode } };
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
