import { addNote, Household, Person, recognisePerson, recordConsent } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { SAMPLE_HOUSEHOLDS } from './households.ts';
import { addSampleDetails } from './person-details.ts';

const DAY_MS = 24 * 60 * 60_000;
const ADULT_AGE = 18;

const asMailbox = (name: string): string =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');

/** The numbers from 555-0100 to 555-0199 are set aside for fiction. */
const fictionalPhone = (index: number): string => `+155955501${String(index).padStart(2, '0')}`;

async function addHouseholds(ctx: Context): Promise<void> {
  const { db, now } = ctx;
  let phones = 40;
  for (const [index, [surname, language, status, street, ...members]] of SAMPLE_HOUSEHOLDS.entries()) {
    const name = language === 'es' ? `Familia ${surname}` : `${surname} family`;
    const household = await db.save(Household, {
      name,
      street,
      city: 'Fresno',
      region: 'CA',
      postalCode: `9372${index % 8}`,
    });
    const createdAt = new Date(now.getTime() - (index + 1) * (status === 'visitor' ? 1 : 40) * DAY_MS);
    for (const [place, [fullName, birthDate, ...tags]] of members.entries()) {
      const [firstName = '', lastName = surname] = fullName.split('|');
      const isChild = now.getFullYear() - Number(birthDate?.slice(0, 4)) < ADULT_AGE;
      // Some couples share one mailbox.
      const mailbox = index % 8 === 0 ? `casa.${asMailbox(surname)}` : `${asMailbox(firstName)}.${asMailbox(lastName)}`;
      const addresses = isChild ? {} : { email: `${mailbox}@example.org`, phone: fictionalPhone(phones++) };
      const details = { firstName, lastName, language, status, birthDate, isChild, tags, createdAt };
      const person = await db.save(Person, { ...details, ...addresses, householdId: household.id });
      if (place === 0 && status !== 'inactive') {
        await recordConsent(ctx, person, { channel: 'text', isGranted: true, source: 'office' });
      }
    }
  }
}

/** Households, a few notes, and one duplicate to try a merge on. */
export async function addSamplePeople(ctx: Context): Promise<void> {
  await addHouseholds(ctx);
  await addSampleDetails(ctx);
  const rosa = await ctx.db.findOneByOrFail(Person, { firstName: 'Rosa', lastName: 'Muñoz' });
  const by = (name: string): Context => ({
    ...ctx,
    actor: { ...ctx.actor, name },
    operation: { name: 'personNoteCreate', isAudited: false },
  });
  await addNote(by('Sample Office'), rosa.id, {
    body: 'Prefiere que la llamen por la mañana. Necesita quien la lleve los miércoles.',
  });
  await addNote(by('Sample Pastor'), rosa.id, {
    body: 'Knee surgery next month. Visit the week before.',
    isPastoral: true,
  });
  await recognisePerson(ctx, {
    firstName: 'Rosa',
    lastName: 'Munoz',
    email: 'rosita48@example.org',
    phone: null,
    language: 'es',
  });
}
