import type { ReactNode } from 'react';
import { useOwnGivingQuery, type OwnGivingQuery } from '#generated/own-giving.ts';
import { usePolling } from '#shared/api/use-polling.ts';
import { formatDollars } from '#shared/format.ts';
import { PrivateOnly } from '#shared/own-way/private-only.tsx';
import { MembersOnly } from '#shared/session/members-only.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { PageHeader } from '#shared/ui/page-header.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { GiftList } from './gift-list.tsx';
import { RecurringGift } from './recurring-gift.tsx';
import { useOwnGivingTexts } from './texts.ts';

interface Props {
  /** The card of year-end statements. */
  statements?: ReactNode;
}

function Sections({ giving, statements }: Props & Pick<OwnGivingQuery['viewer'], 'giving'>): ReactNode {
  const t = useOwnGivingTexts();
  const { isLinked, awaitsConfirmation, centsOnTheWay, years, recurringGifts } = giving;
  const isWhole = isLinked && !awaitsConfirmation;
  return (
    <div className="unboxed grid grid-cols-1 items-start gap-x-20 gap-y-12 lg:grid-cols-[1fr_28rem]">
      <div className="unboxed bg-sand grid grid-cols-1 gap-10 rounded-3xl p-5 sm:p-8 lg:order-last">
        <Card title={t('history.recurring')}>
          {recurringGifts.length === 0 && (
            <p className="text-soft">{t(isWhole ? 'history.noRecurring' : 'history.recurringWaits')}</p>
          )}
          <ul className="divide-line divide-y">
            {recurringGifts.map((gift) => (
              <li key={gift.id} className="py-6 first:pt-0 last:pb-0">
                <RecurringGift gift={gift} />
              </li>
            ))}
          </ul>
        </Card>
        {statements}
      </div>
      <Card title={t('history.gifts')}>
        {centsOnTheWay > 0 && (
          <Notice className="mb-5">{t('history.onTheWay', { amount: formatDollars(centsOnTheWay) })}</Notice>
        )}
        {!isWhole && <Notice className="mb-5">{t(isLinked ? 'history.awaitsTreasurer' : 'history.notLinked')}</Notice>}
        {(isWhole || years.length > 0) && <GiftList years={years} />}
        {isWhole && <p className="text-soft mt-4 text-base">{t('history.missing')}</p>}
      </Card>
    </div>
  );
}

function History({ statements }: Props): ReactNode {
  const query = useOwnGivingQuery({ requestPolicy: 'cache-and-network' });
  // Stripe's answers arrive on their own, such as after a new card.
  usePolling(query[1], 10);
  return <Loaded query={query}>{({ viewer }) => <Sections giving={viewer.giving} statements={statements} />}</Loaded>;
}

export function GivingHistory(props: Props): ReactNode {
  const t = useOwnGivingTexts();
  return (
    <>
      <PageHeader isUnlisted title={t('history.title')} description={t('history.description')}>
        <ButtonLink variant="primary" to="/give">
          {t('give')}
        </ButtonLink>
      </PageHeader>
      <MembersOnly>
        <div className="shell pt-8 pb-20">
          <PrivateOnly>
            <History {...props} />
          </PrivateOnly>
        </div>
      </MembersOnly>
    </>
  );
}
