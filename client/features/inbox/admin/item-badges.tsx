import type { ReactNode } from 'react';
import type { InboxRowFragment, InboxStatus } from '#generated/inbox.ts';
import { Badge, type Tone } from '#shared/ui/notice.tsx';
import { useInboxTexts } from './texts.ts';

const TONES: Record<InboxStatus, Tone> = { new: 'info', inProgress: 'info', done: 'success', spam: 'error' };

export function ItemBadges({ item }: { item: InboxRowFragment }): ReactNode {
  const t = useInboxTexts();
  return (
    <>
      <Badge tone={TONES[item.status]}>{t(`status.${item.status}`)}</Badge>{' '}
      {item.isOverdue && <Badge tone="error">{t('overdue')}</Badge>}
    </>
  );
}
