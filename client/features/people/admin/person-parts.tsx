import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { HouseholdRowFragment, PersonRowFragment, PersonStatus } from '#generated/people-lists.ts';
import { formatBirthday, formatPhone } from '#shared/format.ts';
import type { Choice } from '#shared/forms/fields.tsx';
import { useLanguage } from '#shared/i18n/language.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { usePeopleTexts } from './texts.ts';

export const STATUSES: PersonStatus[] = ['visitor', 'regular', 'member', 'inactive', 'deceased'];

export const personPath = (id: string): string => `/admin/members/${id}`;

export function useStatusChoices(): Choice<PersonStatus>[] {
  const t = usePeopleTexts();
  return STATUSES.map((value) => ({ value, label: t(`statuses.${value}`) }));
}

export function StatusBadge({ status }: { status: PersonStatus }): ReactNode {
  return <Badge tone={status === 'member' ? 'success' : 'info'}>{usePeopleTexts()(`statuses.${status}`)}</Badge>;
}

export function PersonLink({ person }: { person: { id: string; name: string } }): ReactNode {
  return (
    <Link to={personPath(person.id)} className="link tap">
      {person.name}
    </Link>
  );
}

export function addressesOf({ email, phone }: Pick<PersonRowFragment, 'email' | 'phone'>): string[] {
  return [email, phone && formatPhone(phone)].flatMap((address) => address || []);
}

/** Enough to tell two people of one name apart. */
export function PersonClues({
  person,
}: {
  person: Pick<PersonRowFragment, 'email' | 'phone' | 'birthDate' | 'status'>;
}): ReactNode {
  const t = usePeopleTexts();
  const { language } = useLanguage();
  const birthday = person.birthDate ? [formatBirthday(person.birthDate, language)] : [];
  return (
    <span className="text-soft flex flex-wrap gap-x-4 text-sm">
      {[t(`statuses.${person.status}`), ...addressesOf(person), ...birthday].map((clue) => (
        <span key={clue}>{clue} </span>
      ))}
    </span>
  );
}

export function postalAddress({ street, city, region, postalCode }: Omit<HouseholdRowFragment, 'members'>): string {
  return [street, city, [region, postalCode].filter(Boolean).join(' ')].filter(Boolean).join(', ');
}
