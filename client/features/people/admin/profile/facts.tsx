import type { ReactNode } from 'react';
import type { DetailsFragment } from '#generated/person-profile.ts';
import type { Fact } from '#shared/admin/fact-list.tsx';
import { formatBirthday, formatPhone } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useGradeName } from '#shared/record-fields/record-fields.tsx';
import { useCommonTexts } from '#shared/texts.ts';
import { usePeopleTexts } from '../texts.ts';

type Contact = DetailsFragment['otherContacts'][number];

function Address({ channel, address, kind }: Contact): ReactNode {
  const t = usePeopleTexts();
  return (
    <span className="block">
      <a className="link tap -my-2.5" href={`${channel === 'email' ? 'mailto' : 'tel'}:${address}`}>
        {formatPhone(address)}
      </a>{' '}
      {kind && <span className="text-soft ml-1 text-sm">{t(`contacts.kinds.${kind}`)}</span>}
    </span>
  );
}

export function usePersonFacts(person: DetailsFragment): Record<'contacts' | 'particulars', Fact[]> {
  const t = usePeopleTexts();
  const common = useCommonTexts();
  const gradeName = useGradeName();
  const { language } = useLanguage();
  const { email, phone, gender, maritalStatus, grade } = person;
  const spell = (day: string | null): ReactNode => day && formatBirthday(day, language);
  const others = (channel: Contact['channel']): ReactNode => {
    const listed = person.otherContacts.filter((each) => each.channel === channel);
    return (
      listed.length > 0 && (
        <span className="grid gap-3">
          {listed.map((each) => (
            <Address key={each.address} {...each} />
          ))}
        </span>
      )
    );
  };
  const contacts: Fact[] = [
    [common('email'), email && <Address channel="email" address={email} kind={null} />],
    [common('phone'), phone && <Address channel="phone" address={phone} kind={person.phoneKind} />],
    [t('contacts.others.email'), others('email')],
    [t('contacts.others.phone'), others('phone')],
    [common('language'), person.language && t(`reads.${person.language}`)],
  ];
  const particulars: Fact[] = [
    [t('nickname'), person.nickname],
    [t('birthday'), spell(person.birthDate)],
    [t('diedOn'), spell(person.diedOn)],
    [t('ageGroup'), person.isChild && t('child')],
    [t('grade'), grade !== null && gradeName(grade)],
    [t('gender'), gender && t(`genders.${gender}`)],
    [t('maritalStatus'), maritalStatus && t(`maritalStatuses.${maritalStatus}`)],
    [t('anniversary'), spell(person.anniversary)],
    [t('tags'), person.tags.join(', ')],
    [t('formerIds'), person.formerIds.join(', ')],
  ];
  return { contacts, particulars };
}
