import type { PersonInput } from '#generated/people-lists.ts';
import type { ProfileFragment } from '#generated/person-profile.ts';
import { formatPhone } from '#shared/format.ts';
import { joinBirthday, splitBirthday, type BirthdayParts } from '#shared/birthday/birthday-field.tsx';
import type { Contact } from './contact-fields.tsx';

type Typed = 'firstName' | 'lastName' | 'suffix' | 'nickname' | 'email' | 'phone' | 'tags' | 'diedOn';
type Chosen = 'status' | 'language' | 'isChild' | 'isOrganization' | 'phoneKind' | 'gender' | 'maritalStatus' | 'grade';

export type PersonValues = Record<Typed, string> &
  Pick<ProfileFragment, Chosen> &
  Record<'birthDate' | 'anniversary', BirthdayParts> & { otherContacts: Contact[] };

export function valuesOf(person: Partial<ProfileFragment> & Pick<ProfileFragment, 'language'>): PersonValues {
  return {
    firstName: person.firstName ?? '',
    lastName: person.lastName ?? '',
    suffix: person.suffix ?? '',
    nickname: person.nickname ?? '',
    isOrganization: person.isOrganization ?? false,
    email: person.email ?? '',
    phone: formatPhone(person.phone ?? ''),
    phoneKind: person.phoneKind ?? null,
    otherContacts: (person.otherContacts ?? []).map(({ channel, address, kind }) => ({
      channel,
      address: formatPhone(address),
      kind,
    })),
    tags: person.tags?.join(', ') ?? '',
    status: person.status ?? 'visitor',
    diedOn: person.diedOn ?? '',
    language: person.language,
    isChild: person.isChild ?? false,
    birthDate: splitBirthday(person.birthDate),
    gender: person.gender ?? null,
    maritalStatus: person.maritalStatus ?? null,
    anniversary: splitBirthday(person.anniversary),
    grade: person.grade ?? null,
  };
}

export const splitTags = (typed: string): string[] => typed.split(/[,;]/).flatMap((tag) => tag.trim() || []);

export function inputOf(values: PersonValues): PersonInput {
  // Only blank rows at the end are left out, so that a problem's index still names its row.
  const filled = values.otherContacts.findLastIndex(({ address }) => address.trim()) + 1;
  return {
    ...values,
    otherContacts: values.otherContacts.slice(0, filled),
    birthDate: joinBirthday(values.birthDate),
    anniversary: joinBirthday(values.anniversary),
    diedOn: (values.status === 'deceased' && values.diedOn) || null,
    tags: splitTags(values.tags),
  };
}
