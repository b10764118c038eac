import { Check, CircleAlert, Clock, Hourglass, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { GiftOutcomeQuery } from '#generated/own-giving.ts';
import { useChurch } from '#shared/church/church.tsx';
import { formatDollars, useFormat } from '#shared/format.ts';
import { useSession } from '#shared/session/session.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { endAttempt } from '../draft.ts';
import { useOwnGivingTexts } from './texts.ts';

type Outcome = NonNullable<GiftOutcomeQuery['giftOutcome']>;

const MARKS = {
  paid: { Icon: Check, color: 'bg-sage' },
  processing: { Icon: Hourglass, color: 'bg-ink' },
  open: { Icon: Clock, color: 'bg-ink' },
  failed: { Icon: CircleAlert, color: 'bg-danger' },
  expired: { Icon: X, color: 'bg-muted' },
};

function Row({ label, value, className = '' }: { label: string; value: string; className?: string }): ReactNode {
  return (
    <div className={`flex flex-wrap justify-between gap-x-4 py-1.5 ${className}`}>
      <dt>{label}</dt>
      <dd className="tabular-nums">{value}</dd>
    </div>
  );
}

function Summary({ shares, feeCents, cents, frequency }: Outcome): ReactNode {
  const t = useOwnGivingTexts();
  return (
    <dl className="border-line border-y py-2">
      {shares.map((share) => (
        <Row key={share.fund.id} label={share.fund.name} value={formatDollars(share.cents)} />
      ))}
      {feeCents > 0 && <Row label={t('fee')} value={formatDollars(feeCents)} />}
      <Row className="font-display text-xl" label={t(`total.${frequency}`)} value={formatDollars(cents)} />
    </dl>
  );
}

function WhatFollows({ status, receiptBy, hasReceipt, frequency, returnedCents }: Outcome): ReactNode {
  const t = useOwnGivingTexts();
  const { sendsEmail, sendsTexts } = useChurch();
  if (returnedCents > 0) return <Notice>{t('thanks.returned', { amount: formatDollars(returnedCents) })}</Notice>;
  if (!hasReceipt) return <Notice>{t('thanks.noOwnAddress')}</Notice>;
  if (!(receiptBy === 'email' ? sendsEmail : sendsTexts)) return <Notice>{t('thanks.noReceipt')}</Notice>;
  const receipt = t(status === 'paid' ? `thanks.receiptBy.${receiptBy}` : 'thanks.receiptLater');
  return <p className="text-soft">{frequency === 'once' ? receipt : `${receipt} ${t('thanks.manage')}`}</p>;
}

export function GiftOutcome(outcome: Outcome): ReactNode {
  const t = useOwnGivingTexts();
  const format = useFormat();
  const isMember = useSession().status === 'member';
  const { status, paidAt } = outcome;
  const { Icon, color } = MARKS[status];
  const isGiven = status === 'paid' || status === 'processing';
  useEffect(() => {
    if (isGiven) endAttempt();
  }, [isGiven]);
  return (
    <div className="grid grid-cols-1 gap-5">
      <span className={`arch grid h-18 w-14 place-items-center rounded-b-lg pt-2 text-white ${color}`}>
        <Icon className="size-7" />
      </span>
      <div role="status">
        <h2 className="text-3xl">{t(`thanks.${status}.title`)}</h2>
        <p className="mt-2">{t(`thanks.${status}.detail`, { time: paidAt ? format.instant(paidAt) : '' })}</p>
      </div>
      <Summary {...outcome} />
      {isGiven && <WhatFollows {...outcome} />}
      <div className="flex flex-wrap gap-3 max-sm:flex-col">
        {isGiven && (
          <ButtonLink variant="primary" to={isMember ? '/give/history' : '/'}>
            {t(isMember ? 'seeMine' : 'thanks.home')}
          </ButtonLink>
        )}
        <ButtonLink variant={isGiven ? 'outline' : 'primary'} to="/give">
          {t(isGiven ? 'thanks.again' : 'thanks.back')}
        </ButtonLink>
      </div>
    </div>
  );
}
