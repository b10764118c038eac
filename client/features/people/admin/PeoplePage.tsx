import { Contact, ListFilter, SearchX, UserPlus, X } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { usePeopleQuery, usePersonTagsQuery, type PersonRowFragment } from '#generated/people-lists.ts';
import { useOpenListQuery } from '#generated/saved-lists.ts';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { DialogButton, ListPage } from '#shared/admin/list-page.tsx';
import { Table, type Column } from '#shared/admin/table.tsx';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { formatBirthday, formatDay, formatPhone } from '#shared/format.ts';
import { useLanguage } from '#shared/i18n/language.ts';
import { useListParams, wholeDay } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import type { ListSelect } from '#shared/ui/list-controls.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { NewPersonDialog } from './editing/person-dialogs.tsx';
import { Builder } from './lists/builder.tsx';
import { BulkDialog, OutcomeDialog, type Outcome } from './lists/bulk-dialogs.tsx';
import { draftFrom, useDraft } from './lists/draft.ts';
import { ListCard } from './lists/list-card.tsx';
import { RowTick, SelectionBar, type BulkAction } from './lists/selection-bar.tsx';
import { useListTexts } from './lists/texts.ts';
import { useTicks, type Ticks } from './lists/use-ticks.ts';
import { PersonLink, personPath, StatusBadge, STATUSES, useStatusChoices } from './person-parts.tsx';
import { usePeopleTexts } from './texts.ts';
import { WaitingAccounts } from './waiting-accounts.tsx';

const SORTS = ['lastName', 'firstName', 'newest', 'birthday'] as const;
const NOTHING = '—';

function useColumns(ticks: Ticks): Column<PersonRowFragment>[] {
  const t = usePeopleTexts();
  const { language } = useLanguage();
  return [
    {
      title: t('name'),
      cell: (person) => (
        <div className="flex items-start gap-1">
          <ForChanges>
            <RowTick ticks={ticks} id={person.id} name={person.name} />
          </ForChanges>
          <div className="min-w-0">
            <PersonLink person={person} />
            <span className="text-soft -mt-2 block text-sm empty:hidden">
              {[person.household?.name, person.isChild && t('child'), ...person.tags].filter(Boolean).join(' · ')}
            </span>
          </div>
        </div>
      ),
    },
    {
      title: t('status'),
      cell: ({ status, isOrganization }) =>
        isOrganization ? <Badge>{t('organization')}</Badge> : <StatusBadge status={status} />,
    },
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

function useQuickFilters(tag: string | null): ComponentProps<typeof ListSelect>[] {
  const t = usePeopleTexts();
  const [{ data }] = usePersonTagsQuery();
  const tags = [...new Set([data?.personTags ?? [], tag || []].flat())];
  return [
    {
      param: 'status',
      label: t('status'),
      choices: [{ value: '', label: t('list.anyStatus') }, ...useStatusChoices()],
    },
    {
      param: 'tag',
      label: t('list.tag'),
      choices: [{ value: '', label: t('list.anyTag') }, ...tags.map((value) => ({ value, label: value }))],
    },
    {
      param: 'birthday',
      label: t('list.birthdays'),
      choices: [
        { value: '', label: t('list.anyBirthday') },
        { value: 'week', label: t('list.birthdayThisWeek') },
      ],
    },
  ];
}

function AddPersonButton({ isPrimary }: { isPrimary: boolean }): ReactNode {
  const t = usePeopleTexts();
  const navigate = useNavigate();
  return (
    <DialogButton
      variant={isPrimary ? 'primary' : 'outline'}
      dialog={(close) => <NewPersonDialog onAdded={(id) => void navigate(personPath(id))} onClose={close} />}
    >
      <UserPlus className="size-5" /> {t('add')}
    </DialogButton>
  );
}

function NewVisitorsFilter({ since }: { since: string }): ReactNode {
  const t = usePeopleTexts();
  const { language } = useLanguage();
  const { set } = useListParams();
  return (
    <Button onlyLooks isSmall className="justify-self-start" onClick={() => set({ newSince: null })}>
      {t('list.newVisitorsSince', { day: formatDay(since, language) })}
      <X className="size-5" /> <span className="sr-only">{t('list.removeFilter')}</span>
    </Button>
  );
}

export default function PeoplePage(): ReactNode {
  const t = usePeopleTexts();
  const lists = useListTexts();
  const admin = useAdminTexts();
  const { page, get, choice, set } = useListParams();
  const filters = {
    status: choice('status', STATUSES),
    tag: get('tag'),
    hasBirthdayThisWeek: get('birthday') === 'week',
    newVisitorsSince: wholeDay(get('newSince')),
  };
  const quickFilters = useQuickFilters(filters.tag);
  const { draft, applied, change } = useDraft();
  const listId = get('list');
  const opened = useOpenListQuery({ variables: { id: listId ?? '' }, pause: !listId })[0].data?.peopleList;
  const list = opened?.id === listId ? opened : null;
  const selection = applied ? { rules: applied } : listId ? { listId } : undefined;
  const query = usePeopleQuery({ variables: { ...page, ...filters, selection, sort: choice('sort', SORTS) } });
  const [{ data, error }] = query;
  const shown = { pageIds: data?.people.nodes.map(({ id }) => id) ?? [], totalCount: data?.people.totalCount ?? 0 };
  const ticks = useTicks({ ...shown, matching: { ...selection, filter: { ...filters, search: page.search } } });
  const columns = useColumns(ticks);
  const [action, setAction] = useState<BulkAction>();
  const [outcome, setOutcome] = useState<Outcome>();
  const openBuilder = (): void =>
    set({ rules: JSON.stringify(draftFrom(filters)), status: null, tag: null, birthday: null });

  function finish(done?: Outcome): void {
    setAction(undefined);
    setOutcome(done);
    ticks.clear();
  }

  const empty =
    selection || Object.values(filters).some(Boolean)
      ? { icon: SearchX, title: admin('list.noMatch'), description: t('list.noMatchHint') }
      : { icon: Contact, title: t('list.empty'), description: t('list.emptyHint') };
  return (
    <ListPage
      title={t('list.title')}
      description={t('list.description')}
      actions={
        <>
          {!selection && (
            <Button onlyLooks onClick={openBuilder}>
              <ListFilter className="size-5" /> {lists('make')}
            </Button>
          )}
          <AddPersonButton isPrimary={!draft} />
        </>
      }
      intro={
        <>
          {!selection && <WaitingAccounts />}
          {draft ? (
            <Builder {...{ draft, list, error }} onChange={change} count={data?.people.totalCount} />
          ) : (
            list && <ListCard list={list} />
          )}
          {filters.newVisitorsSince && <NewVisitorsFilter since={filters.newVisitorsSince} />}
          {action && (
            <BulkDialog
              action={action}
              selection={ticks.selection}
              count={ticks.count}
              rules={applied ?? list?.rules}
              onDone={finish}
              onClose={() => setAction(undefined)}
            />
          )}
          {outcome && <OutcomeDialog outcome={outcome} onClose={() => setOutcome(undefined)} />}
        </>
      }
      query={query}
      isSearchable
      filters={[
        ...(draft ? [] : quickFilters),
        {
          param: 'sort',
          label: admin('list.sort'),
          choices: SORTS.map((value) => ({ value, label: t(`list.sort.${value}`) })),
        },
      ]}
      empty={empty}
    >
      {(rows) => (
        <>
          <ForChanges>
            <SelectionBar {...shown} ticks={ticks} onChoose={setAction} />
          </ForChanges>
          <Table {...{ rows, columns }} />
        </>
      )}
    </ListPage>
  );
}
