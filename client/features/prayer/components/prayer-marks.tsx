import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PrayerDetailFragment } from '#generated/prayer.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { usePrayerTexts } from '../texts.ts';

type Marked = Pick<PrayerDetailFragment, 'audience' | 'groupName' | 'isUrgent' | 'answeredOn' | 'review'> & {
  isSharedWithPastors?: boolean;
};

export function PrayerMarks({ prayer }: { prayer: Marked }): ReactNode {
  const t = usePrayerTexts();
  const { audience, groupName, isUrgent, answeredOn, review } = prayer;
  return (
    <span className="flex flex-wrap gap-1.5 empty:hidden">
      {answeredOn ? (
        <Badge tone="success">{t('answered')}</Badge>
      ) : (
        isUrgent && <Badge tone="error">{t('urgent')}</Badge>
      )}
      {audience !== 'everyone' && (
        <Badge>
          <Lock className="mr-1 mb-0.5 inline size-3.5" />
          {groupName ?? t(`seenBy.${audience}`)}
        </Badge>
      )}
      {prayer.isSharedWithPastors && <Badge>{t('seenBy.alsoPastors')}</Badge>}
      {review === 'waiting' && <Badge>{t(audience === 'pastors' ? 'unreadByPastor' : 'waiting')}</Badge>}
      {review === 'declined' && <Badge tone="error">{t('declined')}</Badge>}
    </span>
  );
}
