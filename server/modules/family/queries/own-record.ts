import { confirmedPerson, ownAccount } from '#modules/identity';
import { isChildToday, type Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { familyErrors } from '../errors.ts';

/** Undefined when the year is not known. */
export async function isUnderAge(ctx: Context, birthDate: string | null): Promise<boolean | undefined> {
  if (!birthDate || birthDate.startsWith('--')) return undefined;
  return isChildToday(ctx, { birthDate, isChild: false });
}

export async function isAdult(ctx: Context, person: Pick<Person, 'isChild' | 'birthDate'>): Promise<boolean> {
  return !(await isChildToday(ctx, person));
}

/** Null while the office has to decide, and while only a name that anyone could have typed ties the two together. */
export async function ownRecord(ctx: Context): Promise<Person | null> {
  const { approval } = await ownAccount(ctx);
  const person = approval === 'declined' ? null : await confirmedPerson(ctx);
  return person?.status === 'deceased' ? null : person;
}

export async function ownAdultRecord(ctx: Context): Promise<Person> {
  const person = await ownRecord(ctx);
  if (!person) throw familyErrors.FAMILY_NEEDS_RECORD();
  if (!(await isAdult(ctx, person))) throw familyErrors.FAMILY_ADULTS_ONLY();
  return person;
}
