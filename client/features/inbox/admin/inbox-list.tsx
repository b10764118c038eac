import { Inbox as InboxIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useInboxListQuery, type InboxRowFragment } from '#generated/inbox.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import type { Column } from '#shared/admin/table.tsx';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useFollowUpTexts } from '#shared/follow-up/texts.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { fieldsOf, INBOXES, type Inbox } from './inboxes.ts';
import { ItemBadges, UnreadDot } from './item-badges.tsx';
import { useInboxTexts } from './texts.ts';

const VIEWS = ['open', 'unread', 'mine', 'unassigned', 'overdue', 'done', 'all', 'spam'] as const;
const SORTS = ['newest', 'due'] as const;

function Sender({ inbox, item }: { inbox: Inbox; item: InboxRowFragment }): ReactNode {
  const names = useFollowUpTexts();
  const format = useFormat();
  const { search } = useLocation();
  const { id, name, kind, isUnread, appointment, subject, cents, lastWords } = item;
  const when = appointment && !appointment.isCancelled && format.instant(appointment.startsAt);
  return (
    <Link to={`${INBOXES[inbox].path}/${id}`} state={{ listSearch: search }} className="group block min-h-11 max-w-md">
      <span className="flex items-center gap-2">
        {isUnread && <UnreadDot />}
        <span className={`underline-offset-4 group-hover:underline ${isUnread ? 'font-bold' : 'font-semibold'}`}>
          {name}
        </span>
      </span>
      <span className="block text-sm">
        {[names(`kind.${kind}`), when || subject, cents && formatDollars(cents)].filter(Boolean).join(' · ')}
      </span>
      {lastWords && <span className="text-soft line-clamp-1 text-sm">{lastWords}</span>}
    </Link>
  );
}

function useColumns(inbox: Inbox): Column<InboxRowFragment>[] {
  const t = useInboxTexts();
  const format = useFormat();
  const received: Column<InboxRowFragment> = {
    title: t('received'),
    cell: ({ lastHeardAt }) => <span className="text-sm">{format.instant(lastHeardAt)}</span>,
  };
  return [
    { title: t(inbox === 'followUps' ? 'about' : 'from'), cell: (item) => <Sender inbox={inbox} item={item} /> },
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
    ...(inbox === 'followUps' ? [] : [received]),
  ];
}

export function InboxList({ inbox, actions }: { inbox: Inbox; actions?: ReactNode }): ReactNode {
  const t = useInboxTexts();
  const admin = useAdminTexts();
  const { page, choice } = useListParams();
  const names = useFollowUpTexts();
  const { kinds } = INBOXES[inbox];
  const views = VIEWS.filter((each) => each !== 'spam' || inbox !== 'followUps');
  const [firstSort, secondSort] = inbox === 'followUps' ? [SORTS[1], SORTS[0]] : SORTS;
  const view = choice('view', views) ?? 'open';
  const kind = choice('kind', kinds);
  const query = useInboxListQuery({
    variables: { ...page, ...fieldsOf(inbox), view, kind, sort: choice('sort', SORTS) ?? firstSort },
  });
  usePolling(query[1], 60);
  const isWhole = view === 'open' && !kind;
  return (
    <ListPage
      title={t(`${inbox}.title`)}
      description={t(`${inbox}.description`)}
      actions={actions}
      query={query}
      isSearchable
      filters={[
        { param: 'view', label: t('show'), choices: views.map((value) => ({ value, label: t(`view.${value}`) })) },
        kinds.length > 1 && {
          param: 'kind',
          label: t('kindLabel'),
          choices: [
            { value: '', label: t('everyKind') },
            ...kinds.map((value) => ({ value, label: names(`kind.${value}`) })),
          ],
        },
        {
          param: 'sort',
          label: admin('list.sort'),
          choices: [firstSort, secondSort].map((value) => ({ value, label: t(`sort.${value}`) })),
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
