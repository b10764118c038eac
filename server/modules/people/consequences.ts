import type { Milestone, OtherContact, Person } from './entities/person.ts';

/** Each address once, and never the main one again. */
export function distinctContacts(
  contacts: OtherContact[],
  main: Partial<Pick<Person, 'email' | 'phone'>>,
): OtherContact[] {
  return contacts.filter(
    ({ address }, index) =>
      address !== main.email &&
      address !== main.phone &&
      contacts.findIndex((each) => each.address === address) === index,
  );
}

/** The changes, with what they imply for the rest of the record. `before` is empty for a new one. */
export function withConsequences(before: Partial<Person>, changes: Partial<Person>): Partial<Person> {
  const after = { ...before, ...changes };
  const implied: Partial<Person> = {};
  const newMilestone = (kind: Milestone['kind']): Milestone | undefined =>
    before.milestones?.some((each) => each.kind === kind)
      ? undefined
      : after.milestones?.find((each) => each.kind === kind);

  if ((after.diedOn && after.diedOn !== before.diedOn) || newMilestone('funeral')) implied.status = 'deceased';
  else if (after.diedOn && after.status !== 'deceased') implied.diedOn = null;

  const wedding = newMilestone('wedding')?.date;
  if (wedding && !after.anniversary) implied.anniversary = wedding;

  if (after.isOrganization) {
    const lastName = [after.firstName, after.lastName, after.suffix].filter(Boolean).join(' ');
    Object.assign(implied, { firstName: '', lastName, suffix: null, isChild: false });
  }

  if (!after.allergies && after.allergiesWithheldFrom?.length) implied.allergiesWithheldFrom = [];

  // The kind described the old number.
  if (!after.phone || (after.phone !== before.phone && changes.phoneKind === undefined)) {
    const kind = before.otherContacts?.find(({ address }) => address === after.phone)?.kind ?? null;
    if ((after.phoneKind ?? null) !== kind) implied.phoneKind = kind;
  }
  if (after.otherContacts?.length) implied.otherContacts = distinctContacts(after.otherContacts, after);
  return { ...changes, ...implied };
}
