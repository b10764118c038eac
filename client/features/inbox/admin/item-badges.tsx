import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { InboxRowFragment, InboxStatus } from '#generated/inbox.ts';
import { useFollowUpTexts } from '#shared/follow-up/texts.ts';
import { Badge, type Tone } from '#shared/ui/notice.tsx';
import { useInboxTexts } from './texts.ts';

const TONES: Record<InboxStatus, Tone> = { new: 'info', inProgress: 'info', done: 'success', spam: 'error' };

export function UnreadDot(): ReactNode {
  const t = useInboxTexts();
  return <span role="img" aria-label={t('unread')} className="bg-clay size-2.5 flex-none rounded-full" />;
}

export function ConfidentialBadge(): ReactNode {
  const t = useFollowUpTexts();
  return (
    <Badge>
      <Lock className="mr-1 mb-0.5 inline size-3.5" />
      {t('confidential')}
    </Badge>
  );
}

export function ItemBadges({ item }: { item: InboxRowFragment }): ReactNode {
  const t = useInboxTexts();
  return (
    <>
      <Badge tone={TONES[item.status]}>{t(`status.${item.status}`)}</Badge>{' '}
      {item.isOverdue && <Badge tone="error">{t('overdue')}</Badge>}{' '}
      {item.isConfidential && item.kind !== 'meeting' && <ConfidentialBadge />}
    </>
  );
}
