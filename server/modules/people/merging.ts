import { fullerBirthDate } from './birth-dates.ts';
import type { AddressTrust, Person, PersonStatus } from './entities/person.ts';
import { unifyTags } from './tags.ts';

const PLAIN_DETAILS = [
  'firstName',
  'lastName',
  'nickname',
  'email',
  'phone',
  'birthDate',
  'status',
  'language',
] as const;
export type MergedDetail = (typeof PLAIN_DETAILS)[number] | 'household';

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
    nickname: into.nickname ?? from.nickname,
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
      const isKept = value === merged[detail] || (detail === 'birthDate' && value === `-${merged.birthDate?.slice(4)}`);
      return value && !isKept ? [{ detail, value }] : [];
    }),
  );
}
