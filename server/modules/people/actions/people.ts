import { randomUUID } from 'node:crypto';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit, type Edit } from '#platform/database/editing.ts';
import { found } from '#platform/errors.ts';
import {
  emailAddress,
  line,
  listOf,
  optional,
  phoneNumber,
  readChanges,
  required,
  type OptionalString,
  type InputOf,
} from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { birthDateBefore } from '../birth-dates.ts';
import { Household } from '../entities/household.ts';
import { Milestone } from '../entities/milestone.ts';
import { Person, type PersonStatus } from '../entities/person.ts';
import { peopleErrors } from '../errors.ts';
import { personName } from '../names.ts';
import { tagsInUse } from '../queries/people.ts';
import { splitTags, unifyTags } from '../tags.ts';
import { recordConsent } from './consent.ts';
import { holdingChanges } from './hold-changes.ts';
import { holdNewRecords } from './hold-names.ts';
import { removeHouseholdIfEmpty } from './households.ts';
import { lockPerson } from './lock.ts';

const MOST_TAGS = 50;

const namePart = (given: OptionalString): string => optional(line(120))(given) ?? '';

const VALIDATORS = {
  firstName: namePart,
  lastName: namePart,
  nickname: optional(line(120)),
  email: optional(emailAddress),
  phone: optional(phoneNumber),
  status: required<PersonStatus>,
  language: required<Language>,
  isChild: required<boolean>,
  householdId: optional(line(36)),
  tags: listOf(line(60), MOST_TAGS),
};

type PersonInput = InputOf<typeof VALIDATORS> & { birthDate?: OptionalString };

async function readPerson(ctx: Context, input: PersonInput): Promise<Partial<Person>> {
  const changes = readChanges(input, { ...VALIDATORS, birthDate: optional(birthDateBefore(ctx.now)) });
  if (changes.householdId) found(await ctx.db.findOneBy(Household, { id: changes.householdId }), 'householdId');
  if (changes.tags?.length) changes.tags = unifyTags(changes.tags.flatMap(splitTags), await tagsInUse(ctx));
  return changes;
}

function requireName(person: Person): void {
  if (!personName(person)) throw peopleErrors.PERSON_UNNAMED('firstName');
}

export function createPerson(ctx: Context, input: PersonInput): Promise<Person> {
  return inTransaction(ctx, async (tx) => {
    const id = randomUUID();
    const details = { id, language: tx.language, ...(await readPerson(tx, input)) };
    await holdingChanges(tx, { personIds: [id] }, () => tx.db.insert(Person, details));
    await holdNewRecords(tx, tx.actor, [id], 'entry');
    const person = await tx.db.findOneByOrFail(Person, { id });
    requireName(person);
    await audit(tx, personName(person));
    return person;
  });
}

/** Saves checked changes, with all that follows from them. */
export async function revisePerson(tx: Context, { id, version, changes }: Edit<Person>): Promise<Person> {
  const before = await lockPerson(tx, id);
  const differs = (name: keyof Person): boolean => changes[name] !== undefined && changes[name] !== before[name];
  // A yes to texts was given for one number.
  if (differs('phone') && before.wantsTexts) {
    await recordConsent(tx, before, { channel: 'text', isGranted: false, source: 'newNumber' });
  }
  const isReaddressed = before.addressTrust === 'form' && (differs('email') || differs('phone'));
  const trust = isReaddressed ? { addressTrust: 'mixed' as const } : {};
  const person = await holdingChanges(tx, { personIds: [id] }, () =>
    saveEdit(tx, Person, { id, version, changes: { ...trust, ...changes } }),
  );
  if (differs('status')) {
    await tx.db.insert(Milestone, { personId: id, happening: { kind: 'status', status: person.status } });
  }
  if (differs('householdId')) await removeHouseholdIfEmpty(tx, before.householdId);
  return person;
}

export function updatePerson(ctx: Context, id: string, input: PersonInput, version?: number | null): Promise<Person> {
  return inTransaction(ctx, async (tx) => {
    const before = await lockPerson(tx, id);
    const person = await revisePerson(tx, { id, version, changes: await readPerson(tx, input) });
    requireName(person);
    const changed = (Object.keys(input) as (keyof PersonInput)[]).filter(
      (name) => String(before[name]) !== String(person[name]),
    );
    await audit(tx, personName(person), { changed });
    return person;
  });
}
