import { Inbox as InboxIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useInboxListQuery, type InboxRowFragment } from '#generated/inbox.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import type { Column } from '#shared/admin/table.tsx';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ItemBadges } from './item-badges.tsx';
import { useInboxTexts } from './texts.ts';

export type Inbox = 'signups' | 'meetings';

const VIEWS = ['open', 'unread', 'mine', 'unassigned', 'overdue', 'done', 'all', 'spam'] as const;
const SORTS = ['newest', 'due'] as const;
const KINDS = ['visit', 'join', 'event', 'class', 'volunteer', 'textHome', 'text'] as const;

function Sender({ inbox, item }: { inbox: Inbox; item: InboxRowFragment }): ReactNode {
  const t = useInboxTexts();
  const format = useFormat();
  const { search } = useLocation();
  const { id, name, kind, isUnread, appointment, subject, lastWords } = item;
  const when = appointment && !appointment.isCancelled && format.instant(appointment.startsAt);
  return (
    <Link to={`/admin/inbox/${inbox}/${id}`} state={{ listSearch: search }} className="group block min-h-11 max-w-md">
      <span className="flex items-center gap-2">
        {isUnread && <span role="img" aria-label={t('unread')} className="bg-clay size-2.5 flex-none rounded-full" />}
        <span className={`underline-offset-4 group-hover:underline ${isUnread ? 'font-bold' : 'font-semibold'}`}>
          {name}
        </span>
      </span>
      <span className="block text-sm">{[t(`kind.${kind}`), when || subject].filter(Boolean).join(' · ')}</span>
      {lastWords && <span className="text-soft line-clamp-1 text-sm">{lastWords}</span>}
    </Link>
  );
}

function useColumns(inbox: Inbox): Column<InboxRowFragment>[] {
  const t = useInboxTexts();
  const format = useFormat();
  return [
    { title: t('from'), cell: (item) => <Sender inbox={inbox} item={item} /> },
    { title: t('statusLabel'), cell: (item) => <ItemBadges item={item} /> },
    {
      title: t('assignee'),
      cell: ({ assignee, dueOn, isOverdue }) => (
        <>
          {assignee?.name ?? <span className="text-soft">{t('nobody')}</span>}
          {dueOn && (
            <span className={`block text-sm ${isOverdue ? 'text-danger font-semibold' : 'text-soft'}`}>
              {t('dueBy', { day: format.day(dueOn) })}
            </span>
          )}
        </>
      ),
    },
    { title: t('received'), cell: ({ lastHeardAt }) => <span className="text-sm">{format.instant(lastHeardAt)}</span> },
  ];
}

export function InboxList({ inbox }: { inbox: Inbox }): ReactNode {
  const t = useInboxTexts();
  const admin = useAdminTexts();
  const { page, choice } = useListParams();
  const isMeeting = inbox === 'meetings';
  const view = choice('view', VIEWS) ?? 'open';
  const kind = choice('kind', KINDS);
  const query = useInboxListQuery({
    variables: { ...page, isMeeting, view, kind, sort: choice('sort', SORTS) ?? 'newest' },
  });
  usePolling(query[1], 60);
  const isWhole = view === 'open' && !kind;
  return (
    <ListPage
      title={t(`${inbox}.title`)}
      description={t(`${inbox}.description`)}
      query={query}
      isSearchable
      filters={[
        { param: 'view', label: t('show'), choices: VIEWS.map((value) => ({ value, label: t(`view.${value}`) })) },
        !isMeeting && {
          param: 'kind',
          label: t('kindLabel'),
          choices: [
            { value: '', label: t('everyKind') },
            ...KINDS.map((value) => ({ value, label: t(`kind.${value}`) })),
          ],
        },
        {
          param: 'sort',
          label: admin('list.sort'),
          choices: SORTS.map((value) => ({ value, label: t(`sort.${value}`) })),
        },
      ]}
      empty={{
        icon: InboxIcon,
        title: t(isWhole ? 'allCaughtUp' : 'nothingHere'),
        description: t(view === 'spam' ? 'spamHint' : `${inbox}.emptyHint`),
      }}
      columns={useColumns(inbox)}
    />
  );
}
