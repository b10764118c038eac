import type { ReactNode } from 'react';
import type { WhoGivesOnlineFragment } from '#generated/online-giving.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatPhone, useFormat, wallClock } from '#shared/format.ts';
import { Badge, Notice } from '#shared/ui/notice.tsx';
import { useOnlineAdminTexts } from './texts.ts';

export function DonorCell({ name, address, isGuest }: WhoGivesOnlineFragment): ReactNode {
  const t = useOnlineAdminTexts();
  return (
    <>
      <span className="mr-2 font-semibold">{name ?? t('nameless')}</span>
      {isGuest && <Badge>{t('guest')}</Badge>}
      {address && (
        <a
          className="text-soft block w-fit text-sm leading-6 underline"
          href={`${address.includes('@') ? 'mailto' : 'tel'}:${address}`}
        >
          {formatPhone(address)}
        </a>
      )}
    </>
  );
}

export function DayOf({ instant }: { instant: string }): ReactNode {
  return useFormat().day(wallClock(instant, useChurch().timeZone).slice(0, 10));
}

export function NotConnectedNotice(): ReactNode {
  const t = useOnlineAdminTexts();
  return useChurch().takesPayments ? null : <Notice>{t('notConnected')}</Notice>;
}
