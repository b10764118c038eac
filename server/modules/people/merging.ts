import { fullerBirthDate } from './birth-dates.ts';
import { distinctContacts } from './consequences.ts';
import type { AddressTrust, Milestone, OtherContact, Person, PersonStatus } from './entities/person.ts';
import { unifyTags } from './tags.ts';

const PLAIN_DETAILS = [
  'firstName',
  'lastName',
  'suffix',
  'nickname',
  'birthDate',
  'gender',
  'maritalStatus',
  'anniversary',
  'graduationYear',
  'diedOn',
  'status',
  'language',
] as const;
/** Only merges by release 1.0.0 dropped an email or phone. */
export type MergedDetail = (typeof PLAIN_DETAILS)[number] | 'household' | 'email' | 'phone';

/** A conflicting detail that the merge dropped. */
export interface SetAside {
  detail: MergedDetail;
  value: string;
}

/** The first that either record has wins. */
const STATUS_PRECEDENCE: PersonStatus[] = ['deceased', 'member', 'regular', 'visitor', 'inactive'];

type Addresses = Pick<Person, 'email' | 'phone'>;

/** An unverified address from a guest's form must not give access to the rest of the merged record. */
function mergedTrust(sides: Person[], { email, phone }: Addresses): AddressTrust {
  const vouched = sides.flatMap((side) => (side.addressTrust === 'trusted' ? [side.email, side.phone] : []));
  if ([email, phone].every((address) => address === null || vouched.includes(address))) return 'trusted';
  const isSameForm = sides.every(
    (side) => side.addressTrust === 'form' && side.email === email && side.phone === phone,
  );
  return isSameForm ? 'form' : 'mixed';
}

function contactsOf({ email, phone, phoneKind, otherContacts }: Person): OtherContact[] {
  return [
    ...(email ? [{ channel: 'email', address: email, kind: null } as const] : []),
    ...(phone ? [{ channel: 'phone', address: phone, kind: phoneKind } as const] : []),
    ...otherContacts,
  ];
}

/** An allergy must never be the value that loses. */
function bothTexts(a: string | null, b: string | null): string | null {
  if (!a || !b) return a ?? b;
  return a.split('\n').includes(b) || a === b ? a : `${a}\n${b}`;
}

const MILESTONE_PARTS = ['date', 'officiant', 'place'] as const;

/** Two of a kind that contradict each other in nothing are one. */
function bothMilestones(kept: Milestone[], added: Milestone[]): Milestone[] {
  const all = kept.map((each) => ({ ...each }));
  for (const other of added) {
    const same = all.find(
      (each) =>
        each.kind === other.kind &&
        MILESTONE_PARTS.every((part) => !each[part] || !other[part] || each[part] === other[part]),
    );
    if (same) for (const part of MILESTONE_PARTS) same[part] ??= other[part];
    else all.push(other);
  }
  return all;
}

/** The two dates belong together, so both come from the check that lasts longer, or else from the later one. */
function laterCheck(into: Person, from: Person): Pick<Person, 'backgroundCheckedOn' | 'backgroundCheckExpiresOn'> {
  const key = ({ backgroundCheckedOn: made, backgroundCheckExpiresOn: expires }: Person): string =>
    [expires ?? made, made].join(' ');
  const { backgroundCheckedOn, backgroundCheckExpiresOn } = key(from) > key(into) ? from : into;
  return { backgroundCheckedOn, backgroundCheckExpiresOn };
}

/**
 * `refusedTexts`: either record opted out. Never having been asked is not an opt-out, and consent is for one number
 * only.
 */
export function mergedPerson(into: Person, from: Person, refusedTexts: boolean): Person {
  const sides = [into, from];
  const addresses = { email: into.email ?? from.email, phone: into.phone ?? from.phone };
  return {
    ...into,
    ...addresses,
    version: into.version + 1,
    createdAt: into.createdAt < from.createdAt ? into.createdAt : from.createdAt,
    firstName: into.firstName || from.firstName,
    lastName: into.lastName || from.lastName,
    suffix: into.suffix ?? from.suffix,
    isOrganization: into.isOrganization || from.isOrganization,
    nickname: into.nickname ?? from.nickname,
    phoneKind: sides.flatMap(contactsOf).find(({ address, kind }) => kind && address === addresses.phone)?.kind ?? null,
    otherContacts: distinctContacts(sides.flatMap(contactsOf), addresses),
    photoId: into.photoId ?? from.photoId,
    gender: into.gender ?? from.gender,
    maritalStatus: into.maritalStatus ?? from.maritalStatus,
    anniversary: fullerBirthDate(into.anniversary, from.anniversary),
    graduationYear: into.graduationYear ?? from.graduationYear,
    diedOn: into.diedOn ?? from.diedOn,
    allergies: bothTexts(into.allergies, from.allergies),
    allergiesWithheldFrom: sides.flatMap((side) => side.allergiesWithheldFrom),
    medicalNotes: bothTexts(into.medicalNotes, from.medicalNotes),
    ...laterCheck(into, from),
    milestones: bothMilestones(into.milestones, from.milestones),
    customValues: { ...from.customValues, ...into.customValues },
    formerIds: [...new Set([...into.formerIds, ...from.formerIds])],
    addressTrust: mergedTrust(sides, addresses),
    status: STATUS_PRECEDENCE.find((status) => sides.some((side) => side.status === status)) ?? into.status,
    isApproved: into.isApproved || from.isApproved,
    birthDate: fullerBirthDate(into.birthDate, from.birthDate),
    isChild: into.isChild || from.isChild,
    householdId: into.householdId ?? from.householdId,
    tags: unifyTags([...into.tags, ...from.tags]),
    wantsEmail: into.wantsEmail && from.wantsEmail,
    wantsTexts: !refusedTexts && sides.some((side) => side.wantsTexts && side.phone === addresses.phone),
  };
}

export function detailsSetAside(merged: Person, sides: Person[]): SetAside[] {
  return PLAIN_DETAILS.flatMap((detail) =>
    sides.flatMap(({ [detail]: value }) => {
      // A day without its year is kept in the same day with one.
      const isKept = value === merged[detail] || value === `-${String(merged[detail]).slice(4)}`;
      return value && !isKept ? [{ detail, value: String(value) }] : [];
    }),
  );
}
