import { churchToday } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { UserError } from '#platform/errors.ts';
import { emailAddress, line, phoneNumber, type OptionalString, type Validator } from '#platform/input.ts';
import { birthDateBefore } from '../birth-dates.ts';
import { countsAsChild } from '../childhood.ts';
import type { PersonInput } from '../details.ts';
import { Person } from '../entities/person.ts';
import { areLikelyOnePerson, nameWords, type Likeness } from '../likeness.ts';
import { nameSuffix } from '../names.ts';

const MOST_SHOWN = 10;

/** The start of a name, with the letters that are often swapped left open. */
const stem = (word: string): string =>
  word.slice(0, 4).replace(/[sz]/g, '[sz]').replace(/[bv]/g, '[bv]').replace(/[iy]/g, '[iy]');

/** The database narrows the field, and `areLikelyOnePerson` decides. */
export async function likelyDuplicates(ctx: Context, person: Likeness & { id?: string | null }): Promise<Person[]> {
  const { id, email, phone, birthDate } = person;
  const stems = nameWords(person.lastName).map(stem).join('|') || null;
  const query = ctx.db
    .createQueryBuilder(Person, 'person')
    .where(
      `(person.email = :email OR person.phone = :phone OR person.birth_date = :birthDate
        OR person.search_text ~ :stems)`,
      { email, phone, birthDate, stems },
    )
    .orderBy('person.created_at');
  if (id) {
    query.andWhere(
      `person.id <> :id AND person.id NOT IN (
        SELECT other_id FROM person_distinction WHERE person_id = :id
        UNION SELECT person_id FROM person_distinction WHERE other_id = :id)`,
      { id },
    );
  }
  const today = await churchToday(ctx);
  const aged = (each: Likeness): Likeness => ({ ...each, isChild: countsAsChild(each, today) });
  return (await query.getMany()).filter((other) => areLikelyOnePerson(aged(person), aged(other))).slice(0, MOST_SHOWN);
}

function ifReadable(read: Validator<OptionalString, string>, given: OptionalString): string | null {
  try {
    return read(given);
  } catch (error) {
    if (error instanceof UserError) return null;
    throw error;
  }
}

/** For a form that is still being filled in, so half-typed values are ignored. */
export function duplicatesOfDraft(ctx: Context, input: PersonInput): Promise<Person[]> {
  return likelyDuplicates(ctx, {
    firstName: ifReadable(line(120), input.firstName) ?? '',
    lastName: ifReadable(line(120), input.lastName) ?? '',
    nickname: ifReadable(line(120), input.nickname),
    email: ifReadable(emailAddress, input.email),
    phone: ifReadable(phoneNumber, input.phone),
    birthDate: ifReadable(birthDateBefore(ctx.now), input.birthDate),
    suffix: ifReadable(nameSuffix, input.suffix),
    gender: input.gender,
    isChild: input.isChild ?? false,
    isOrganization: input.isOrganization ?? false,
  });
}
