import { churchToday } from '#modules/church';
import { can, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { commonErrors, found, refusal } from '#platform/errors.ts';
import {
  day,
  emailAddress,
  line,
  listOf,
  optional,
  paragraphs,
  phoneNumber,
  readChanges,
  readFields,
  required,
  wholeNumber,
  type InputOf,
  type OptionalString,
  type Validator,
} from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { ageOn, birthDateBefore } from './birth-dates.ts';
import { isMinor } from './childhood.ts';
import { readCustomValue } from './custom-values.ts';
import type { CustomField } from './entities/custom-field.ts';
import { Household } from './entities/household.ts';
import type {
  ContactKind,
  Gender,
  MaritalStatus,
  Milestone,
  OtherContact,
  Person,
  PersonStatus,
} from './entities/person.ts';
import { peopleErrors } from './errors.ts';
import { graduationYearOf, LAST_GRADE, PRESCHOOL } from './grades.ts';
import { nameSuffix } from './names.ts';
import { visibleCustomFields } from './queries/custom-fields.ts';
import { tagsInUse } from './queries/people.ts';
import { splitTags, unifyTags } from './tags.ts';

/** The details that admin:people alone does not open. */
export const DETAIL_SCOPES = {
  allergies: 'admin:medical',
  medicalNotes: 'admin:medical',
  backgroundCheckedOn: 'admin:screening',
  backgroundCheckExpiresOn: 'admin:screening',
} as const satisfies Partial<Record<keyof Person, Scope>>;

export const MOST_TAGS = 50;
const MOST_ENTRIES = 30;

const namePart = (given: OptionalString): string => optional(line(120))(given) ?? '';

const orNull = <Value>(given: Value | null | undefined): Value | null => given ?? null;

function otherContact(given: Pick<OtherContact, 'channel' | 'address'> & { kind?: ContactKind | null }): OtherContact {
  return readFields(given, {
    channel: required<OtherContact['channel']>,
    address: given.channel === 'email' ? emailAddress : phoneNumber,
    kind: orNull<ContactKind>,
  });
}

const MILESTONE = {
  kind: required<Milestone['kind']>,
  date: optional(day),
  officiant: optional(line(120)),
  place: optional(line(200)),
};

const VALIDATORS = {
  firstName: namePart,
  lastName: namePart,
  suffix: optional(nameSuffix),
  nickname: optional(line(120)),
  isOrganization: required<boolean>,
  email: optional(emailAddress),
  phone: optional(phoneNumber),
  phoneKind: orNull<ContactKind>,
  otherContacts: listOf(otherContact, MOST_ENTRIES),
  status: required<PersonStatus>,
  language: required<Language>,
  gender: orNull<Gender>,
  maritalStatus: orNull<MaritalStatus>,
  isChild: required<boolean>,
  householdId: optional(line(36)),
  tags: listOf(line(60), MOST_TAGS),
  allergies: optional(paragraphs(1000)),
  medicalNotes: optional(paragraphs(5000)),
  backgroundCheckExpiresOn: optional(day),
  milestones: listOf((given: InputOf<typeof MILESTONE>) => readFields(given, MILESTONE), MOST_ENTRIES),
  formerIds: listOf(line(120), MOST_ENTRIES),
};

interface GivenValue {
  fieldId: string;
  value?: OptionalString;
}

export type PersonInput = InputOf<typeof VALIDATORS> &
  Partial<Record<'birthDate' | 'anniversary' | 'diedOn' | 'backgroundCheckedOn', OptionalString>> & {
    grade?: number | null;
    customValues?: GivenValue[] | null;
  };

function dayUpTo(today: string): Validator<OptionalString, string> {
  return (given) => {
    if (day(given) > today) throw peopleErrors.DAY_IN_FUTURE();
    return day(given);
  };
}

/** Only the fields that are named change, so that those which the caller may not see stay. */
function customChanges(
  fields: CustomField[],
  before: Person['customValues'],
): Validator<PersonInput['customValues'], Person['customValues']> {
  return (given) => {
    if (given && given.length > fields.length) throw commonErrors.NOT_FOUND();
    const typed = Object.fromEntries((given ?? []).map(({ fieldId, value }) => [fieldId, value]));
    const readers = Object.keys(typed).map((id): [string, Validator<OptionalString, string | null>] => {
      const field = found(fields.find((each) => each.id === id));
      return [id, optional((value) => readCustomValue(field, value))];
    });
    const values = Object.entries({ ...before, ...readFields(typed, Object.fromEntries(readers)) });
    return Object.fromEntries(values.filter((entry): entry is [string, string] => entry[1] !== null));
  };
}

/** Checks what was typed. It is for the caller to decide who may change which detail; `readPerson` does so for staff. */
export async function readDetails(ctx: Context, input: PersonInput, before?: Person): Promise<Partial<Person>> {
  const today = await churchToday(ctx);
  const { grade, ...read } = readChanges(input, {
    ...VALIDATORS,
    birthDate: optional(birthDateBefore(ctx.now)),
    anniversary: optional(birthDateBefore(ctx.now, peopleErrors.DAY_IN_FUTURE)),
    diedOn: optional(dayUpTo(today)),
    backgroundCheckedOn: optional(dayUpTo(today)),
    grade: (given) => (typeof given === 'number' ? wholeNumber(PRESCHOOL, LAST_GRADE)(given) : null),
    customValues: customChanges(input.customValues ? await visibleCustomFields(ctx) : [], before?.customValues ?? {}),
  });
  const changes: Partial<Person> = read;
  if (grade !== undefined) changes.graduationYear = grade === null ? null : graduationYearOf(grade, today);
  if (changes.householdId) found(await ctx.db.findOneBy(Household, { id: changes.householdId }), 'householdId');
  if (changes.tags?.length) changes.tags = unifyTags(changes.tags.flatMap(splitTags), await tagsInUse(ctx));
  const { birthDate, diedOn, backgroundCheckedOn, backgroundCheckExpiresOn } = { ...before, ...changes };
  if (birthDate && diedOn && diedOn < birthDate) throw peopleErrors.DIED_BEFORE_BIRTH('diedOn');
  if (backgroundCheckedOn && backgroundCheckExpiresOn && backgroundCheckExpiresOn < backgroundCheckedOn) {
    throw peopleErrors.CHECK_EXPIRES_FIRST('backgroundCheckExpiresOn');
  }
  return changes;
}

/** Refuses a detail that the caller may not see. The mark of a child follows a birthday that is given with its year. */
export async function readPerson(ctx: Context, input: PersonInput, before?: Person): Promise<Partial<Person>> {
  for (const [name, scope] of Object.entries(DETAIL_SCOPES)) {
    if (input[name as keyof PersonInput] !== undefined && !can(ctx.actor, scope))
      throw refusal('FORBIDDEN', ctx.language);
  }
  const changes = await readDetails(ctx, input, before);
  const age = ageOn(await churchToday(ctx), changes.birthDate ?? null);
  return age === null ? changes : { ...changes, isChild: isMinor(age) };
}
