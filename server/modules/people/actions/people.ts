import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { releaseImage, storeUploadedImage, type FileUpload } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit, type Edit } from '#platform/database/editing.ts';
import { found } from '#platform/errors.ts';
import { withConsequences } from '../consequences.ts';
import { readPerson, type PersonInput } from '../details.ts';
import { HistoryEntry } from '../entities/history-entry.ts';
import { Person } from '../entities/person.ts';
import { peopleErrors } from '../errors.ts';
import { personName } from '../names.ts';
import { findPerson } from '../queries/people.ts';
import { recordConsent } from './consent.ts';
import { holdingChanges } from './hold-changes.ts';
import { holdNewRecords } from './hold-names.ts';
import { dropGreetingOf, removeHouseholdIfEmpty } from './households.ts';
import { lockPerson } from './lock.ts';

function requireName(person: Person): void {
  if (person.isOrganization && !person.lastName) throw peopleErrors.ORGANIZATION_UNNAMED('lastName');
  if (!personName(person)) throw peopleErrors.PERSON_UNNAMED('firstName');
}

/** Saves checked details as a new record. */
export async function addPerson(tx: Context, details: Partial<Person>): Promise<Person> {
  const id = randomUUID();
  // A company that gave has not asked for the newsletter.
  const row = { id, language: tx.language, wantsEmail: !details.isOrganization, ...withConsequences({}, details) };
  await holdingChanges(tx, { personIds: [id] }, () => tx.db.insert(Person, row));
  await holdNewRecords(tx, tx.actor, [id], 'entry');
  const person = await tx.db.findOneByOrFail(Person, { id });
  requireName(person);
  return person;
}

export function createPerson(ctx: Context, input: PersonInput): Promise<Person> {
  return inTransaction(ctx, async (tx) => {
    const person = await addPerson(tx, await readPerson(tx, input));
    await audit(tx, personName(person));
    return person;
  });
}

/** Marks the contacts that anyone but staff adds. A mark lasts through later edits, whoever makes them. */
function markUnproved({ actor }: Context, before: Person, contacts: Person['otherContacts']): Person['otherContacts'] {
  return contacts.map((contact) => {
    const earlier = before.otherContacts.find(({ address }) => address === contact.address);
    const isNew = !earlier && contact.address !== before[contact.channel];
    return earlier?.isUnproved || (isNew && actor.scopes.length === 0) ? { ...contact, isUnproved: true } : contact;
  });
}

/** Saves checked changes, with all that follows from them. */
export async function revisePerson(tx: Context, { id, version, ...edit }: Edit<Person>): Promise<Person> {
  const before = await lockPerson(tx, id);
  const changes = withConsequences(before, edit.changes);
  changes.otherContacts &&= markUnproved(tx, before, changes.otherContacts);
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
    await tx.db.insert(HistoryEntry, { personId: id, happening: { kind: 'status', status: person.status } });
  }
  if (differs('householdId') || (differs('status') && person.status === 'deceased')) await dropGreetingOf(tx, before);
  if (differs('householdId')) await removeHouseholdIfEmpty(tx, before.householdId);
  if (differs('photoId')) await releaseImage(tx, before.photoId);
  return person;
}

export function updatePerson(ctx: Context, id: string, input: PersonInput, version?: number | null): Promise<Person> {
  return inTransaction(ctx, async (tx) => {
    const before = await lockPerson(tx, id);
    const changes = await readPerson(tx, input, before);
    const person = await revisePerson(tx, { id, version, changes });
    requireName(person);
    const changed = (Object.keys(changes) as (keyof Person)[]).filter(
      (name) => !isDeepStrictEqual(before[name], person[name]),
    );
    await audit(tx, personName(person), { changed });
    return person;
  });
}

/** Without a file, removes it. */
export async function setPersonPhoto(ctx: Context, id: string, file: FileUpload | null | undefined): Promise<Person> {
  found(await findPerson(ctx, id));
  const photoId = file ? (await storeUploadedImage(ctx, file)).id : null;
  return inTransaction(ctx, async (tx) => {
    const person = await revisePerson(tx, { id, changes: { photoId } });
    await audit(tx, personName(person));
    return person;
  });
}
