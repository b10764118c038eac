import { CalendarDays, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAdminEventsQuery, type AdminEventsQuery } from '#generated/admin-events.ts';
import { useInLanguage } from '#shared/admin/editing.ts';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { ListPage } from '#shared/admin/list-page.tsx';
import { PublishingBadges } from '#shared/forms/publishing-field.tsx';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Picture } from '#shared/ui/picture.tsx';
import { useRuleWords } from '../dates/rule-words.ts';
import { useWhen } from '../dates/when.ts';
import { useEventTexts } from '../texts.ts';
import { ComingOrPast, hasRoster, rosterPath, useHeadcount } from './list-parts.tsx';
import { useEventAdminTexts } from './texts.ts';

type Row = AdminEventsQuery['adminEvents']['nodes'][number];

function Name({ event }: { event: Row }): ReactNode {
  const [t, site] = [useEventAdminTexts(), useEventTexts()];
  const inLanguage = useInLanguage();
  const { id, title, image, kind, cancelledAt } = event;
  return (
    <div className="flex items-center gap-3">
      {image && <Picture image={image} alt="" sizes="64px" className="h-12 w-16 flex-none rounded-lg object-cover" />}
      <div className="flex min-w-0 flex-wrap items-center gap-x-2">
        <Link to={`/admin/events/${id}`} className="link tap">
          {inLanguage(title)}
        </Link>
        {cancelledAt && <Badge tone="error">{site('cancelled')}</Badge>}
        {kind !== 'ordinary' && <Badge>{t(`kind.${kind}`)}</Badge>}
        <PublishingBadges item={event} />
      </div>
    </div>
  );
}

export default function AdminEventsPage(): ReactNode {
  const t = useEventAdminTexts();
  const [when, ruleWords, headcount] = [useWhen(), useRuleWords(), useHeadcount()];
  const { page, get } = useListParams();
  const isPast = get('when') === 'past';
  return (
    <ListPage
      title={t('list.title')}
      description={t('list.description')}
      actions={
        <ForChanges>
          <ButtonLink variant="primary" to="/admin/events/new">
            <Plus className="size-5" /> {t('new.title')}
          </ButtonLink>
        </ForChanges>
      }
      intro={<ComingOrPast />}
      query={useAdminEventsQuery({ variables: { ...page, isPast } })}
      empty={{ icon: CalendarDays, title: t('list.empty'), description: t('list.emptyHint') }}
      columns={[
        { title: t('list.event'), cell: (event) => <Name event={event} /> },
        {
          title: t(isPast ? 'list.lastDate' : 'list.nextDate'),
          cell: ({ date }) => (
            <>
              {when.whole(date)}
              <span className="text-soft block text-sm">{ruleWords(date.rule)}</span>
            </>
          ),
        },
        {
          title: t('list.rsvps'),
          cell: ({ date, kind, takesRsvps, capacity }) =>
            hasRoster({ kind, takesRsvps }, date) ? (
              <Link to={rosterPath(date)} className="link tap @4xl:whitespace-nowrap">
                {headcount(date.tally, capacity)}
              </Link>
            ) : (
              '—'
            ),
        },
      ]}
    />
  );
}
