import { churchToday } from '#modules/church';
import { Account } from '#modules/identity';
import {
  personName,
  readDetails,
  reviseHousehold,
  revisePerson,
  startHousehold,
  withConsequences,
  type OtherContact,
  type Person,
} from '#modules/people';
import { ownName } from '#platform/contact.ts';
import type { Context } from '#platform/context.ts';
import {
  line,
  listOf,
  optional,
  phoneNumber,
  readChanges,
  readFields,
  type InputOf,
  type OptionalString,
} from '#platform/input.ts';
import { addressDifferences, personDifferences, type Address } from '../differences.ts';
import { familyErrors as errors } from '../errors.ts';
import { ownFields } from '../queries/family.ts';
import { isAdult } from '../queries/own-record.ts';
import { asAuthor, inFamily, recordChange } from './record-change.ts';

const MOST_PHONES = 10;

function otherPhone(given: { number: string; kind?: OtherContact['kind'] }): OtherContact {
  const { number } = readFields(given, { number: phoneNumber });
  return { channel: 'phone', address: number, kind: given.kind ?? null };
}

/** The main email and phone are missing on purpose: they sign in, so they change only by proof. */
const DETAILS = {
  firstName: ownName,
  lastName: (given: OptionalString): string => optional(ownName)(given) ?? '',
  nickname: optional(ownName),
  otherPhones: listOf(otherPhone, MOST_PHONES),
};

export type DetailsInput = InputOf<typeof DETAILS> &
  Pick<Parameters<typeof readDetails>[1], 'birthDate' | 'customValues'>;

export interface Target {
  forPersonId?: OptionalString;
  version?: number | null;
}

/** An account that went by the record's name goes on doing so. */
async function renameAccounts({ db }: Context, before: Person, after: Person): Promise<void> {
  const [old, name] = [personName(before), personName(after)];
  await db.update(Account, { personId: after.id, fullName: old }, { fullName: name });
  await db.update(Account, { personId: after.id, displayName: old }, { displayName: name });
}

export function correctDetails(ctx: Context, input: DetailsInput, { forPersonId, version }: Target): Promise<void> {
  const { otherPhones, ...names } = readChanges(input, DETAILS);
  return inFamily(ctx, forPersonId, async (tx, family) => {
    const { person } = family;
    const { birthDate, customValues } = input;
    const emails = person.otherContacts.filter(({ channel }) => channel === 'email');
    const changes = {
      ...names,
      ...(await readDetails(tx, { birthDate, customValues }, person)),
      ...(otherPhones && { otherContacts: [...otherPhones, ...emails] }),
    };
    const after = { ...person, ...withConsequences(person, changes) };
    if (!(await isAdult(tx, after))) throw errors.BIRTH_DATE_OF_CHILD('birthDate');
    const differences = personDifferences(person, after, await ownFields(tx), await churchToday(tx));
    if (differences.length === 0) return;
    await revisePerson(await asAuthor(tx, family), { id: person.id, version, changes });
    await renameAccounts(tx, person, after);
    await recordChange(tx, family, { personId: person.id, differences });
  });
}

const ADDRESS = { street: line(200), city: line(120), region: optional(line(60)), postalCode: optional(line(20)) };

export const householdNameOf = (person: Person): string => person.lastName || personName(person);

export function correctAddress(
  ctx: Context,
  input: InputOf<typeof ADDRESS>,
  { forPersonId, version, movesAlone }: Target & { movesAlone: boolean },
): Promise<void> {
  const address: Address = readFields(input, ADDRESS);
  return inFamily(ctx, forPersonId, async (tx, family) => {
    const { person, home } = family;
    if (!home) throw errors.FAMILY_NEEDS_RECORD();
    const { household, housemates, adults, children } = home;
    const leavesOthers = movesAlone && adults.length + children.length > 0;
    if (leavesOthers && adults.length === 0) throw errors.CHILDREN_LEFT_ALONE();
    const differences = addressDifferences(household ?? {}, address, leavesOthers);
    if (differences.length === 0 && leavesOthers) throw errors.ADDRESS_UNCHANGED('street');
    if (differences.length === 0) return;
    const author = await asAuthor(tx, family);
    if (!household || leavesOthers)
      await startHousehold(author, person.id, { name: householdNameOf(person), ...address });
    else await reviseHousehold(author, { id: household.id, version, changes: address });
    const housemateIds = leavesOthers ? [] : housemates.map(({ id }) => id);
    await recordChange(tx, family, { personId: person.id, differences, housemateIds });
  });
}
