import { HandHeart, PhoneIncoming } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrayerInboxQuery, type PrayerRowFragment } from '#generated/prayer-inbox.ts';
import { useAdmin } from '#shared/admin/admin.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import type { Column } from '#shared/admin/table.tsx';
import { usePolling } from '#shared/api/use-polling.ts';
import { useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { usePrayerTexts } from '../texts.ts';
import { ReviewMarks } from './review-marks.tsx';
import { usePrayerAdminTexts } from './texts.ts';

const VIEWS = ['waiting', 'urgent', 'following', 'mine', 'overdue', 'declined', 'all'] as const;

function useColumns(): Column<PrayerRowFragment>[] {
  const t = usePrayerAdminTexts();
  const wall = usePrayerTexts();
  const format = useFormat();
  return [
    {
      title: t('request'),
      cell: ({ id, author, askedOn, body, language }) => (
        <Link to={`/admin/inbox/prayer/${id}`} className="group block min-h-11 max-w-md">
          <span className="font-semibold underline-offset-4 group-hover:underline">
            {author?.name ?? wall('anonymous')}
          </span>
          <span className="text-soft text-sm"> · {format.day(askedOn)}</span>
          <span lang={language} className="line-clamp-2">
            {body}
          </span>
        </Link>
      ),
    },
    { title: t('status'), cell: (prayer) => <ReviewMarks prayer={prayer} /> },
    {
      title: t('followUp.assignee'),
      cell: ({ assignee, dueOn, isOverdue }) => (
        <>
          {assignee?.name ?? <span className="text-soft">{t('followUp.nobody')}</span>}
          {dueOn && (
            <span className={`block text-sm ${isOverdue ? 'text-danger font-semibold' : 'text-soft'}`}>
              {t('followUp.dueBy', { day: format.day(dueOn) })}
            </span>
          )}
        </>
      ),
    },
  ];
}

export default function PrayerInboxPage(): ReactNode {
  const t = usePrayerAdminTexts();
  const { page, choice } = useListParams();
  const view = choice('view', VIEWS) ?? 'waiting';
  const query = usePrayerInboxQuery({ variables: { ...page, view } });
  usePolling(query[1], 60);
  const enter = useAdmin().can('admin:inbox') && (
    <ForChanges>
      <ButtonLink isSmall to="/admin/follow-ups/prayer">
        <PhoneIncoming className="size-4.5" /> {t('phoned.title')}
      </ButtonLink>
    </ForChanges>
  );
  return (
    <ListPage
      title={t('title')}
      description={t('description')}
      actions={enter}
      query={query}
      isSearchable
      filters={[
        { param: 'view', label: t('show'), choices: VIEWS.map((value) => ({ value, label: t(`view.${value}`) })) },
      ]}
      empty={{
        icon: HandHeart,
        title: t(view === 'waiting' ? 'allReviewed' : 'nothingHere'),
        description: t('emptyHint'),
      }}
      columns={useColumns()}
    />
  );
}
