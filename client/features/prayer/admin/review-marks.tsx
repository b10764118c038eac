import type { ReactNode } from 'react';
import type { PrayerRowFragment } from '#generated/prayer-inbox.ts';
import { Badge } from '#shared/ui/notice.tsx';
import { PrayerMarks } from '../components/prayer-marks.tsx';
import { usePrayerAdminTexts } from './texts.ts';

export function ReviewMarks({ prayer }: { prayer: PrayerRowFragment }): ReactNode {
  const t = usePrayerAdminTexts();
  const { audience, review, needsReview, isFollowedUp } = prayer;
  return (
    <span className="inline-flex flex-wrap gap-1.5 align-middle">
      {audience === 'everyone' && <Badge>{t('forEveryone')}</Badge>}
      <PrayerMarks prayer={prayer} />
      {prayer.isPhonedIn && <Badge>{t('phoned.mark')}</Badge>}
      {review === 'approved' && needsReview && <Badge>{t('newUpdate')}</Badge>}
      {isFollowedUp && <Badge tone="success">{t('followUp.done')}</Badge>}
    </span>
  );
}
