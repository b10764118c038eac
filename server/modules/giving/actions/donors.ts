import {
  allHandlers,
  Household,
  lockPeople,
  Person,
  personName,
  reviseHousehold,
  revisePerson,
  withConsequences,
} from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { isUnreferenced } from '#platform/database/referrers.ts';
import { found } from '#platform/errors.ts';
import { emailAddress, line, optional, readFields } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { givingErrors } from '../errors.ts';
import { addressOf, findDonor } from '../queries/donors.ts';
import { holdDonor } from './read-references.ts';

/** Giving is not consent to the newsletter. */
export const NEW_DONOR = { status: 'visitor', wantsEmail: false } as const;

const ADDRESS = { city: optional(line(120)), region: optional(line(60)), postalCode: optional(line(20)) };

interface DonorInput extends DonorAddressInput {
  firstName: string;
  lastName?: string | null;
  isOrganization?: boolean | null;
  email?: string | null;
  language?: Language | null;
}

export function addDonor(ctx: Context, input: DonorInput): Promise<Person> {
  return inTransaction(ctx, async (tx) => {
    const { firstName, lastName, email, ...address } = readFields(input, {
      firstName: line(120),
      lastName: optional(line(120)),
      email: optional(emailAddress),
      street: optional(line(200)),
      ...ADDRESS,
    });
    const hasAddress = Object.values(address).some(Boolean);
    const name = withConsequences(
      {},
      { firstName, lastName: lastName ?? '', isOrganization: input.isOrganization ?? false },
    );
    const home = hasAddress ? await tx.db.save(Household, { name: name.lastName || firstName, ...address }) : null;
    const details = { ...name, email, language: input.language ?? tx.language, householdId: home?.id ?? null };
    const person = await tx.db.save(Person, tx.db.create(Person, { ...NEW_DONOR, ...details }));
    // Readers of the audit log are not all allowed to know who gives.
    await audit(tx, null);
    return person;
  });
}

interface DonorAddressInput {
  street?: string | null;
  city?: string | null;
  region?: string | null;
  postalCode?: string | null;
}

/** A household of their own, which the office does not see. */
async function addDeletedDonorsAddress(tx: Context, person: Person, address: Partial<Household>): Promise<Person> {
  if (await addressOf(tx, person)) throw givingErrors.DONOR_HAS_ADDRESS();
  const { id: householdId } = await tx.db.save(Household, { name: personName(person), ...address, deletedAt: tx.now });
  await tx.db.update(Person, { id: person.id }, { householdId });
  return { ...person, householdId };
}

/** Only fills a blank: changing what the directory says is the office's work. */
export function addDonorAddress(ctx: Context, id: string, input: DonorAddressInput): Promise<Person> {
  return inTransaction(ctx, async (tx) => {
    const changes = readFields(input, { street: line(200), ...ADDRESS });
    const person = found(
      await tx.db.findOne(Person, { where: { id }, withDeleted: true, lock: { mode: 'for_no_key_update' } }),
    );
    await audit(tx, null);
    if (person.deletedAt) return addDeletedDonorsAddress(tx, person, changes);
    if (!person.householdId) {
      const home = await tx.db.save(Household, { name: person.lastName || personName(person), ...changes });
      return revisePerson(tx, { id, changes: { householdId: home.id } });
    }
    const home = await lockForEdit(tx, Household, { id: person.householdId });
    if (home.street) throw givingErrors.DONOR_HAS_ADDRESS();
    await reviseHousehold(tx, { id: home.id, changes });
    return person;
  });
}

/** A deleted record is kept for its gifts, so it is erased with the last of them unless it has pastoral rows. */
export async function eraseFormerDonors(tx: Context): Promise<void> {
  const ignored = { record_hold: 'false', message: 'false', consent: 'false', people_import_change: 'false' };
  await tx.db.query(
    `DELETE FROM person WHERE deleted_at IS NOT NULL AND ${await isUnreferenced(tx, 'person', ignored)}`,
  );
  await tx.db.query(
    'DELETE FROM household WHERE deleted_at IS NOT NULL AND NOT EXISTS (SELECT FROM person WHERE household_id = household.id)',
  );
}

/** The office cannot merge a record that it deleted, as a duplicate or by undoing an import, so the treasurer does. */
export function mergeDeletedDonor(ctx: Context, fromId: string, intoId: string): Promise<Person> {
  return inTransaction(ctx, async (tx) => {
    await lockPeople(tx);
    const from = found(await findDonor(tx, fromId));
    if (!from.deletedAt) throw givingErrors.DONOR_NOT_DELETED();
    const into = await holdDonor(tx, intoId, 'intoId');
    if (into.id === from.id) throw givingErrors.SAME_DONOR('intoId');
    await tx.db.query('SELECT FROM person WHERE id = $1 FOR UPDATE', [from.id]);
    for (const { scope, merge } of allHandlers(tx)) if (scope === 'admin:giving') await merge(tx, from.id, into.id);
    await eraseFormerDonors(tx);
    await audit(tx, null);
    return into;
  });
}
