import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import {
  useDatesOfEventQuery,
  useRestoreEventDateMutation,
  type OfficeDateFragment,
  type OfficeEventFragment,
} from '#generated/admin-events.ts';
import { useAction } from '#shared/api/use-action.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Badge } from '#shared/ui/notice.tsx';
import { Pager } from '#shared/ui/pager.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useRuleWords } from '../../dates/rule-words.ts';
import { useWhen } from '../../dates/when.ts';
import { useEventTexts } from '../../texts.ts';
import { hasRoster, rosterPath, useHeadcount } from '../list-parts.tsx';
import { useEventAdminTexts } from '../texts.ts';
import { CancelDateDialog, ChangeDateDialog } from './date-dialogs.tsx';

function DateLine({
  event,
  date,
  hasOthers,
}: {
  event: OfficeEventFragment;
  date: OfficeDateFragment;
  hasOthers: boolean;
}): ReactNode {
  const [t, site] = [useEventAdminTexts(), useEventTexts()];
  const [act, when, headcount] = [useAction(), useWhen(), useHeadcount()];
  const [, restore] = useRestoreEventDateMutation();
  const [dialog, open] = useState<'change' | 'cancel'>();
  const props = { event, date, isSeries: hasOthers || date.rule?.repeat !== 'once', onClose: () => open(undefined) };
  const ownPlace = (date.placeTranslation.en || date.placeTranslation.es) && date.place;
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-1 py-2">
      <div className="min-w-0 flex-[1_1_20rem]">
        <p className="font-semibold">
          {when.whole(date)} {date.isCancelled && <Badge tone="error">{site('cancelled')}</Badge>}
        </p>
        <p className="text-soft text-sm">{[ownPlace, date.note].filter(Boolean).join(' · ')}</p>
      </div>
      {hasRoster(event, date) && !date.isCancelled && (
        <Link to={rosterPath(date)} className="link tap">
          {headcount(date.tally, event.capacity)}
        </Link>
      )}
      <div className="flex flex-wrap gap-2">
        {date.isCancelled ? (
          <Button isSmall onClick={() => void act(restore({ id: date.id }), t('dates.restored'))}>
            {t('dates.restore')}
          </Button>
        ) : (
          <>
            <Button isSmall onClick={() => open('change')}>
              {t('dates.change')}
            </Button>
            <Button isSmall variant="quiet" className="text-danger" onClick={() => open('cancel')}>
              {t('dates.cancel')}
            </Button>
          </>
        )}
      </div>
      {dialog === 'change' && <ChangeDateDialog {...props} />}
      {dialog === 'cancel' && <CancelDateDialog {...props} />}
    </li>
  );
}

export function DatesCard({ event }: { event: OfficeEventFragment }): ReactNode {
  const t = useEventAdminTexts();
  const {
    get,
    linkWith,
    page: { after, before },
  } = useListParams();
  const isPast = get('when') === 'past';
  const query = useDatesOfEventQuery({ variables: { eventId: event.id, after, before, isPast } });
  return (
    <Card title={t(isPast ? 'dates.past' : 'dates.coming')} description={useRuleWords()(event.date.rule)}>
      <Loaded query={query}>
        {({ adminEventDates: { nodes, pageInfo } }) => (
          <div className="-mt-2">
            {nodes.length === 0 && <p className="text-soft">{t('dates.none')}</p>}
            <ul className="divide-line divide-y">
              {nodes.map((date) => (
                <DateLine key={date.id} event={event} date={date} hasOthers={nodes.length > 1} />
              ))}
            </ul>
            <Pager pageInfo={pageInfo} />
          </div>
        )}
      </Loaded>
      <Link to={linkWith({ when: isPast ? null : 'past' })} className="link tap mt-1">
        {t(isPast ? 'dates.showComing' : 'dates.showPast')}
      </Link>
    </Card>
  );
}
