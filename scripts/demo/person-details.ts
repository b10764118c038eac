import { Temporal } from 'temporal-polyfill';
import { churchToday } from '#modules/church';
import { createCustomField, Person, type Milestone } from '#modules/people';
import type { Context } from '#platform/context.ts';

const WOMEN =
  `Rosa, María Elena, Sofía, Grace, Naomi, Guadalupe, Adaeze, Ximena, Margaret, Mai, Lily, Teresa, Joyce, Yesenia,
  María, Linh, Araceli, Daniela, Morgan, Esperanza, Ani, Beatriz, Camila, Renée, Ruth, Noemí, Marisol, Denise, Abigaíl,
  Florencia, Itzel, Hannah, Concepción`.split(/,\s+/);

const AGE_AT_GRADUATION = 18;

const milestone = (kind: Milestone['kind'], date: string): Milestone => ({ kind, date, officiant: null, place: null });

/** Genders and grades for everyone, and the rest of a record for a few. */
export async function addSampleDetails(ctx: Context): Promise<void> {
  const today = Temporal.PlainDate.from(await churchToday(ctx));
  const inMonths = (months: number): string => today.add({ months }).toString();
  const operation = { name: 'customFieldCreate', isAudited: false };
  const ride = await createCustomField(
    { ...ctx, operation },
    { name: { en: 'Needs a ride', es: 'Necesita transporte' }, type: 'yesNo', audience: 'self' },
  );
  const married = { maritalStatus: 'married', anniversary: '1970-06-13' } as const;
  const details: Record<string, Partial<Person>> = {
    'Rosa Muñoz': {
      ...married,
      phoneKind: 'mobile',
      otherContacts: [{ channel: 'phone', address: '+15595550139', kind: 'home' }],
      milestones: [milestone('baptism', '1962-04-22'), milestone('membership', '1998-09-13')],
      customValues: { [ride.id]: 'true' },
    },
    'Luis Muñoz': married,
    'Mateo Peña': { allergies: 'Peanuts / Cacahuates', milestones: [milestone('baptism', inMonths(-2))] },
    'Isaías Aguilar': { milestones: [milestone('dedication', '2021-05-09')] },
    'Gabriel Reyes': { milestones: [milestone('membership', inMonths(-4))] },
    'Esperanza Sandoval': { maritalStatus: 'widowed', phoneKind: 'home' },
    'Samuel Okafor': { backgroundCheckedOn: inMonths(-6), backgroundCheckExpiresOn: inMonths(18) },
    'Mai Vang': { backgroundCheckedOn: inMonths(-25), backgroundCheckExpiresOn: inMonths(-1) },
  };
  for (const { id, firstName, lastName, isChild, birthDate, householdId } of await ctx.db.find(Person)) {
    if (!householdId) continue;
    await ctx.db.update(Person, id, {
      gender: WOMEN.includes(firstName) ? 'female' : 'male',
      graduationYear: isChild ? Number(birthDate?.slice(0, 4)) + AGE_AT_GRADUATION : null,
      ...details[`${firstName} ${lastName}`],
    });
  }
}
