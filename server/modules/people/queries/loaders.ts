import { In } from 'typeorm';
import { defineLoader, loaderById } from '#platform/database/loaders.ts';
import { adultsFirst } from '../childhood.ts';
import { Consent } from '../entities/consent.ts';
import { Household } from '../entities/household.ts';
import { Person } from '../entities/person.ts';

export const loadPerson = loaderById(Person);

export const loadHousehold = loaderById(Household);

/** Adults first. */
export const loadMembers = defineLoader(async (ctx, ids) => {
  const stored = await ctx.db.find(Person, { where: { householdId: In(ids) }, order: { firstName: 'ASC' } });
  const members = await adultsFirst(ctx, stored);
  return ids.map((id) => members.filter(({ householdId }) => householdId === id));
});

/** Newest first. */
export const loadConsents = defineLoader(async ({ db }, ids) => {
  const consents = await db.find(Consent, { where: { personId: In(ids) }, order: { createdAt: 'DESC' } });
  return ids.map((id) => consents.filter(({ personId }) => personId === id));
});
