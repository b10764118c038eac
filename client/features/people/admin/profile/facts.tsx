import type { ReactNode } from 'react';
import type { ProfileFragment } from '#generated/person-profile.ts';
import type { Fact } from '#shared/admin/fact-list.tsx';
import { formatPhone } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { formatBirthday } from '../birthdays.ts';
import { usePeopleTexts } from '../texts.ts';

type Described = Pick<ProfileFragment, 'nickname' | 'email' | 'phone' | 'birthDate' | 'isChild' | 'language' | 'tags'>;

export function usePersonFacts(person: Described): Fact[] {
  const t = usePeopleTexts();
  const common = useCommonTexts();
  const { language } = useLanguage();
  const { email, phone, birthDate } = person;
  const link = (href: string, text: string): ReactNode => (
    <a className="link tap -my-2.5" href={href}>
      {text}
    </a>
  );
  return [
    [t('nickname'), person.nickname],
    [common('email'), email && link(`mailto:${email}`, email)],
    [common('phone'), phone && link(`tel:${phone}`, formatPhone(phone))],
    [t('birthday'), birthDate && formatBirthday(birthDate, language)],
    [t('ageGroup'), person.isChild && t('child')],
    [common('language'), person.language && t(`reads.${person.language}`)],
    [t('tags'), person.tags.join(', ')],
  ];
}
