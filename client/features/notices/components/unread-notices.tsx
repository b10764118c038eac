import type { ReactNode } from 'react';
import { useUnreadNoticesQuery } from '#generated/notices.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { useNoticeTexts } from '../texts.ts';

export default function UnreadNotices({ className }: { className: string }): ReactNode {
  const t = useNoticeTexts();
  const [{ data }, refetch] = useUnreadNoticesQuery();
  usePolling(refetch, 60);
  const count = data?.viewer.unreadNoticeCount;
  if (!count) return null;
  return (
    <span
      role="img"
      aria-label={t('unreadCount', { count })}
      className={`bg-gold text-ink min-w-5 flex-none rounded-full px-1.5 text-center text-[13px] leading-5 font-bold whitespace-nowrap ${className}`}
    >
      {count > 9 ? '9+' : count}
    </span>
  );
}
