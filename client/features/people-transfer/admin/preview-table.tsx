import type { ReactNode } from 'react';
import type { PeopleImportPreviewQuery } from '#generated/people-transfer.ts';
import { Table, type Column } from '#shared/admin/table.tsx';
import { formatBirthday, formatPhone } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { useTransferTexts } from './texts.ts';

type Person = PeopleImportPreviewQuery['peopleImportPreview']['people'][number];

const NOTHING = '—';

/** Birthdays are spelled out and last names are bold, so that a swapped day or name is seen at once. */
export function PreviewTable({ people }: { people: Person[] }): ReactNode {
  const t = useTransferTexts();
  const { language } = useLanguage();
  const columns: Column<Person>[] = [
    {
      title: t('review.name'),
      cell: ({ firstName, lastName, suffix, outcome }) => (
        <>
          {firstName}{' '}
          <span className="mr-1">
            <strong>{lastName}</strong> {suffix}
          </span>{' '}
          <Badge tone={outcome === 'added' ? 'success' : 'info'}>{t(`outcome.${outcome}`)}</Badge>
        </>
      ),
    },
    {
      title: t('field.status'),
      cell: ({ status, isChild, wantsEmail, wantsTexts }) =>
        [
          t(`status.${status}`),
          isChild && t('review.child'),
          !wantsEmail && t('review.noEmail'),
          wantsTexts && t('review.texts'),
        ]
          .filter(Boolean)
          .join(' · '),
    },
    {
      title: t('review.contact'),
      cell: ({ email, phone }) => (
        <span className="wrap-anywhere">
          {email} {phone && <span className="block">{formatPhone(phone)}</span>} {!email && !phone && NOTHING}
        </span>
      ),
    },
    {
      title: t('field.birthDate'),
      cell: ({ birthDate }) => (birthDate ? formatBirthday(birthDate, language) : NOTHING),
    },
    { title: t('field.household'), cell: ({ household }) => household ?? NOTHING },
  ];
  return <Table rows={people.map((person) => ({ ...person, id: String(person.row) }))} columns={columns} />;
}
