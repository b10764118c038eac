import type { ReactNode } from 'react';
import type { OwnRecurringGiftFragment } from '#generated/own-giving.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatDollars, useFormat, wallClock } from '#shared/format.ts';
import { useOwnGivingTexts } from './texts.ts';

export function RecurringSummary({ gift }: { gift: OwnRecurringGiftFragment }): ReactNode {
  const t = useOwnGivingTexts();
  const format = useFormat();
  const { timeZone } = useChurch();
  const { cents, frequency, shares, coversFee, nextAt } = gift;
  const funds = shares.map((share) =>
    shares.length > 1 ? `${share.fund.name} ${formatDollars(share.cents, 'short')}` : share.fund.name,
  );
  return (
    <div>
      <p className="font-display text-2xl">{t(`amount.${frequency}`, { amount: formatDollars(cents, 'short') })}</p>
      <p className="text-soft">{[...funds, ...(coversFee ? [t('recurring.withFee')] : [])].join(' · ')}</p>
      {nextAt && (
        <p className="text-soft">
          {t('recurring.next', { day: format.day(wallClock(nextAt, timeZone).slice(0, 10)) })}
        </p>
      )}
    </div>
  );
}
