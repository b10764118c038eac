import { Check, ListChecks, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useMyFollowUpsQuery, useMyPrayerFinishMutation, type MyFollowUpRowFragment } from '#generated/inbox.ts';
import { ListPage } from '#shared/admin/list-page.tsx';
import { useToday } from '#shared/admin/use-today.ts';
import { useAction } from '#shared/api/use-action.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { formatPhone, useFormat } from '#shared/format.ts';
import { useListParams } from '#shared/routing/use-list-params.ts';
import { Button, buttonClass } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { useItemUpdate } from './inboxes.ts';
import { ConfidentialBadge, UnreadDot } from './item-badges.tsx';
import { useInboxTexts } from './texts.ts';

const PERIODS = ['overdue', 'today', 'later', 'undated'] as const;

function periodOf({ dueOn, isOverdue }: MyFollowUpRowFragment, today: string): (typeof PERIODS)[number] {
  if (!dueOn) return 'undated';
  if (isOverdue) return 'overdue';
  return dueOn <= today ? 'today' : 'later';
}

function Row({ row }: { row: MyFollowUpRowFragment }): ReactNode {
  const t = useInboxTexts();
  const format = useFormat();
  const act = useAction();
  const { pathname, search } = useLocation();
  const update = useItemUpdate();
  const [, finishPrayer] = useMyPrayerFinishMutation();
  const { id, inbox, title, summary, phone, dueOn, isOverdue, isConfidential, isUnread, adminPath } = row;
  const name = row.name ?? t('mine.anonymous');
  const finish = (): Promise<unknown> =>
    inbox === 'prayers'
      ? act(finishPrayer({ id }), t('markedDone'))
      : act(update(inbox, { id, input: { status: 'done' } }), t('markedDone'));
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-3 py-4 first:pt-0 last:pb-0">
      <Link
        to={adminPath}
        state={{ listPath: pathname, listSearch: search }}
        className="group min-w-0 flex-[1_1_18rem]"
      >
        <span className="flex flex-wrap items-center gap-x-2">
          {isUnread && <UnreadDot />}
          <span className="text-lg font-semibold underline-offset-4 group-hover:underline">{name}</span>
          {phone && formatPhone(phone) !== name && <span className="text-soft text-sm">{formatPhone(phone)}</span>}
          {isConfidential && <ConfidentialBadge />}
        </span>
        <span className="block text-base">{title}</span>
        {dueOn && (
          <span className={`block text-sm ${isOverdue ? 'text-danger font-semibold' : 'text-soft'}`}>
            {t('dueBy', { day: format.day(dueOn) })}
          </span>
        )}
        {summary && <span className="text-soft line-clamp-2 text-base">{summary}</span>}
      </Link>
      <div className="flex flex-wrap gap-2 print:hidden">
        {phone && (
          <a href={`tel:${phone}`} className={buttonClass({ isSmall: true })}>
            <Phone className="size-4.5" /> {t('call')} <span className="sr-only">{name}</span>
          </a>
        )}
        <Button isSmall onClick={() => void finish()}>
          <Check className="size-4.5" /> {t('mine.done')} <span className="sr-only">{`${name}: ${title}`}</span>
        </Button>
      </div>
    </li>
  );
}

export default function MyFollowUpsPage(): ReactNode {
  const t = useInboxTexts();
  const today = useToday();
  const { after, before } = useListParams().page;
  const query = useMyFollowUpsQuery({ variables: { after, before }, requestPolicy: 'cache-and-network' });
  usePolling(query[1], 60);
  return (
    <ListPage
      title={t('mine.title')}
      description={t('mine.description')}
      query={query}
      empty={{ icon: ListChecks, title: t('allCaughtUp'), description: t('mine.emptyHint') }}
    >
      {(rows) => (
        <div className="grid grid-cols-1 gap-5">
          {PERIODS.map((period) => {
            const due = rows.filter((row) => periodOf(row, today) === period);
            return (
              due.length > 0 && (
                <Card key={period} title={t(`mine.period.${period}`)}>
                  <ul className="divide-line divide-y">
                    {due.map((row) => (
                      <Row key={row.id} row={row} />
                    ))}
                  </ul>
                </Card>
              )
            );
          })}
        </div>
      )}
    </ListPage>
  );
}
