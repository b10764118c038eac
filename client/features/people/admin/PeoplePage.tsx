import { Contact, SearchX, UserPlus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { usePeopleQuery, usePersonTagsQuery, type PersonRowFragment } from '#generated/people-lists.ts';
import { DialogButton, ListPage } from '#shared/admin/list-page.tsx';
import type { Column } from '#shared/admin/table.tsx';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { formatBirthday, formatDay, formatPhone } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useListParams, wholeDay } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { NewPersonDialog } from './editing/person-dialogs.tsx';
import { PersonLink, personPath, StatusBadge, STATUSES, useStatusChoices } from './person-parts.tsx';
import { usePeopleTexts } from './texts.ts';
import { WaitingAccounts } from './waiting-accounts.tsx';

const SORTS = ['lastName', 'firstName', 'newest', 'birthday'] as const;
const NOTHING = '—';

function useColumns(): Column<PersonRowFragment>[] {
  const t = usePeopleTexts();
  const { language } = useLanguage();
  return [
    {
      title: t('name'),
      cell: (person) => (
        <>
          <PersonLink person={person} />
          <span className="text-soft -mt-2 block text-sm empty:hidden">
            {[person.household?.name, person.isChild && t('child'), ...person.tags].filter(Boolean).join(' · ')}
          </span>
        </>
      ),
    },
    { title: t('status'), cell: ({ status }) => <StatusBadge status={status} /> },
    {
      title: t('contact'),
      cell: ({ email, phone }) =>
        !email && !phone ? (
          NOTHING
        ) : (
          <>
            {email}
            {phone && (
              <a href={`tel:${phone}`} className="block w-fit py-1 underline-offset-4 hover:underline">
                {formatPhone(phone)}
              </a>
            )}
          </>
        ),
    },
    { title: t('birthday'), cell: ({ birthDate }) => (birthDate ? formatBirthday(birthDate, language) : NOTHING) },
  ];
}

export default function PeoplePage(): ReactNode {
  const t = usePeopleTexts();
  const admin = useAdminTexts();
  const navigate = useNavigate();
  const { language } = useLanguage();
  const { page, get, choice, set } = useListParams();
  const filters = {
    status: choice('status', STATUSES),
    tag: get('tag'),
    hasBirthdayThisWeek: get('birthday') === 'week',
    newVisitorsSince: wholeDay(get('newSince')),
  };
  const [{ data }] = usePersonTagsQuery();
  const tags = [...new Set([data?.personTags ?? [], filters.tag || []].flat())];
  const empty = Object.values(filters).some(Boolean)
    ? { icon: SearchX, title: admin('list.noMatch'), description: t('list.noMatchHint') }
    : { icon: Contact, title: t('list.empty'), description: t('list.emptyHint') };
  return (
    <ListPage
      title={t('list.title')}
      description={t('list.description')}
      actions={
        <DialogButton
          variant="primary"
          dialog={(close) => <NewPersonDialog onAdded={(id) => void navigate(personPath(id))} onClose={close} />}
        >
          <UserPlus className="size-5" /> {t('add')}
        </DialogButton>
      }
      intro={
        <>
          <WaitingAccounts />
          {filters.newVisitorsSince && (
            <Button isSmall className="justify-self-start" onClick={() => set({ newSince: null })}>
              {t('list.newVisitorsSince', { day: formatDay(filters.newVisitorsSince, language) })}
              <X className="size-5" /> <span className="sr-only">{t('list.removeFilter')}</span>
            </Button>
          )}
        </>
      }
      query={usePeopleQuery({ variables: { ...page, ...filters, sort: choice('sort', SORTS) } })}
      isSearchable
      filters={[
        {
          param: 'status',
          label: t('status'),
          choices: [{ value: '', label: t('list.anyStatus') }, ...useStatusChoices()],
        },
        {
          param: 'tag',
          label: t('list.tag'),
          choices: [{ value: '', label: t('list.anyTag') }, ...tags.map((tag) => ({ value: tag, label: tag }))],
        },
        {
          param: 'birthday',
          label: t('list.birthdays'),
          choices: [
            { value: '', label: t('list.anyBirthday') },
            { value: 'week', label: t('list.birthdayThisWeek') },
          ],
        },
        {
          param: 'sort',
          label: admin('list.sort'),
          choices: SORTS.map((value) => ({ value, label: t(`list.sort.${value}`) })),
        },
      ]}
      empty={empty}
      columns={useColumns()}
    />
  );
}
