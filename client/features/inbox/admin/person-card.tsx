import { PhoneIncoming, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePersonFollowUpsQuery, type PersonFollowUpsQuery } from '#generated/inbox.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { ForChanges } from '#shared/admin/for-changes.tsx';
import { DialogButton } from '#shared/admin/list-page.tsx';
import { StartFollowUpDialog } from '#shared/follow-up/start-dialog.tsx';
import { useFollowUpTexts } from '#shared/follow-up/texts.ts';
import { useFormat } from '#shared/format.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { INBOXES } from './inboxes.ts';
import { ConfidentialBadge } from './item-badges.tsx';
import { useInboxTexts } from './texts.ts';

function Row({ item }: { item: PersonFollowUpsQuery['followUps']['nodes'][number] }): ReactNode {
  const t = useInboxTexts();
  const names = useFollowUpTexts();
  const format = useFormat();
  const { id, kind, subject, cents, dueOn, isOverdue, isConfidential, assignee } = item;
  return (
    <li>
      <Link to={`${INBOXES.followUps.path}/${id}`} className="group block py-2 leading-snug">
        <span className="font-semibold underline-offset-4 group-hover:underline">
          {[subject ?? names(`kind.${kind}`), cents && formatDollars(cents)].filter(Boolean).join(' · ')}
        </span>{' '}
        {isConfidential && <ConfidentialBadge />}
        <span className="text-soft block text-sm">
          {assignee?.name ?? t('nobody')}
          {dueOn && (
            <span className={isOverdue ? 'text-danger font-semibold' : ''}>
              {` · ${t('dueBy', { day: format.day(dueOn) })}`}
              {isOverdue && ` · ${t('overdue')}`}
            </span>
          )}
        </span>
      </Link>
    </li>
  );
}

export default function PersonFollowUpsCard({ personId }: { personId: string }): ReactNode {
  const t = useInboxTexts();
  const names = useFollowUpTexts();
  return (
    <Card title={t('profile.title')}>
      <Loaded query={usePersonFollowUpsQuery({ variables: { personId } })}>
        {({ followUps: { nodes, totalCount } }) => (
          <>
            {totalCount === 0 ? (
              <p className="text-soft">{t('profile.none')}</p>
            ) : (
              <ul className="divide-line -mt-2 divide-y">
                {nodes.map((item) => (
                  <Row key={item.id} item={item} />
                ))}
              </ul>
            )}
            {totalCount > nodes.length && (
              <p className="text-soft text-sm">{t('profile.more', { total: totalCount })}</p>
            )}
          </>
        )}
      </Loaded>
      <div className="mt-4 flex flex-wrap gap-2">
        <DialogButton isSmall dialog={(onClose) => <StartFollowUpDialog {...{ personId, onClose }} />}>
          <Plus className="size-4.5" /> {names('start')}
        </DialogButton>
        <ForChanges>
          <ButtonLink isSmall variant="quiet" to={`/admin/follow-ups/prayer?person=${personId}`}>
            <PhoneIncoming className="size-4.5" /> {t('phonedPrayer')}
          </ButtonLink>
        </ForChanges>
      </div>
    </Card>
  );
}
