import { IsNull, Not } from 'typeorm';
import { Person, personName } from '#modules/people';
import type { Signup } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { Opportunity } from '#server/modules/volunteering/entities/opportunity.ts';
import { Shift } from '#server/modules/volunteering/entities/shift.ts';
import { Volunteer } from '#server/modules/volunteering/entities/volunteer.ts';
import { sampleMember } from './accounts.ts';

export function sampleAdults({ db }: Context): Promise<Person[]> {
  return db.find(Person, { where: { phone: Not(IsNull()), householdId: Not(IsNull()) }, order: { phone: 'ASC' } });
}

export function placeOf(person: Person, accountId?: string): Partial<Signup> {
  const { id: personId, email, phone, language } = person;
  const source = accountId ? 'member' : 'office';
  return { status: 'confirmed', source, personId, accountId, name: personName(person), email, phone, language };
}

/** The sample member serves at the food pantry and coordinates the welcome team. */
export async function addSampleVolunteers(ctx: Context): Promise<void> {
  const { db } = ctx;
  const { account, person } = await sampleMember(ctx);
  const adults = await sampleAdults(ctx);
  const opportunities = await db.findBy(Opportunity, { isSample: true });
  for (const [team, { id, title }] of opportunities.entries()) {
    const shifts = await db.find(Shift, { where: { opportunityId: id }, order: { day: 'ASC' } });
    const places = shifts.flatMap(({ id: dateId }, week) =>
      adults.slice(team * 6 + week, team * 6 + 3).map((each) => ({ ...placeOf(each), dateId })),
    );
    await db.insert(Volunteer, places);
    if (title.en.includes('welcome')) await db.update(Opportunity, { id }, { coordinatorId: account.id });
    if (title.en.includes('pantry'))
      await db.insert(Volunteer, { ...placeOf(person, account.id), dateId: found(shifts[0]).id });
  }
}
