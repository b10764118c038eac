import type { ReactNode } from 'react';
import { useAdminTexts } from './texts.ts';

/** Beside a menu entry: how many things wait there. */
export function UnreadCount({ count }: { count: number | undefined }): ReactNode {
  const t = useAdminTexts();
  if (!count) return null;
  return (
    <span className="bg-gold text-ink min-w-6 flex-none rounded-full px-1.5 text-center text-sm leading-5 font-bold">
      {count} <span className="sr-only">{t('unreadCount')}</span>
    </span>
  );
}
