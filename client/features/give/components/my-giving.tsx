import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useOwnGivingQuery, type OwnGivingQuery } from '#generated/own-giving.ts';
import { formatDollars } from '#shared/format.ts';
import { PrivateOnly, useIsShared } from '#shared/own-way/private-only.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { RecurringSummary } from '../own/recurring-summary.tsx';
import { useOwnGivingTexts } from '../own/texts.ts';

function Overview({ years: [latest], recurringGifts }: OwnGivingQuery['viewer']['giving']): ReactNode {
  const t = useOwnGivingTexts();
  const hasGiven = Boolean(latest ?? recurringGifts[0]);
  return (
    <div className="grid grid-cols-1 gap-4">
      {!hasGiven && <p className="text-soft">{t('history.noneHint')}</p>}
      {latest && (
        <div>
          <p className="font-display text-2xl">{formatDollars(latest.cents)}</p>
          <p className="text-soft">{t('history.givenIn', { year: latest.year })}</p>
        </div>
      )}
      {recurringGifts.map((gift) => (
        <RecurringSummary key={gift.id} gift={gift} />
      ))}
      {recurringGifts.some(({ status }) => status === 'failing') && (
        <Notice tone="error">{t('recurring.failing')}</Notice>
      )}
      <Link to={hasGiven ? '/give/history' : '/give'} className="link tap justify-self-start">
        {t(hasGiven ? 'seeMine' : 'give')} <ArrowRight className="size-5" />
      </Link>
    </div>
  );
}

export function MyGiving(): ReactNode {
  const t = useOwnGivingTexts();
  return (
    <Card title={t('mine')}>
      <PrivateOnly next="/give/history">
        <Loaded query={useOwnGivingQuery({ pause: useIsShared() })}>
          {({ viewer }) => <Overview {...viewer.giving} />}
        </Loaded>
      </PrivateOnly>
    </Card>
  );
}
