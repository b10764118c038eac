import { useEffect } from 'react';
import type { CampaignSummaryFragment } from '#generated/campaigns.ts';
import type { Tone } from '#shared/ui/notice.tsx';
import type { Query } from '#shared/ui/states.tsx';

export type DeliveryStatus = CampaignSummaryFragment['deliveries'][number]['status'];

/** In the order in which they are shown. */
export const DELIVERY_TONES: Record<DeliveryStatus, Tone> = {
  delivered: 'success',
  sent: 'success',
  sending: 'info',
  queued: 'info',
  printed: 'info',
  withheld: 'info',
  failed: 'error',
  uncertain: 'error',
};

export const DELIVERY_STATUSES = Object.keys(DELIVERY_TONES) as DeliveryStatus[];

export function isEditable({ status }: Pick<CampaignSummaryFragment, 'status'>): boolean {
  return status === 'draft' || status === 'scheduled';
}

export function countOf({ deliveries }: CampaignSummaryFragment, statuses = DELIVERY_STATUSES): number {
  return deliveries.filter(({ status }) => statuses.includes(status)).reduce((sum, { count }) => sum + count, 0);
}

const PAUSES_MS = { sending: 2_000, waiting: 15_000 };

/** Polls the query while a campaign is sending, is scheduled, or may still get delivery reports. */
export function useFollowing([{ fetching }, refetch]: Query<unknown>, campaigns: CampaignSummaryFragment[]): void {
  const isSending = campaigns.some(({ status }) => status === 'sending');
  const isWaiting = campaigns.some(
    (each) => each.status === 'scheduled' || (each.channel === 'text' && countOf(each, ['sent']) > 0),
  );
  useEffect(() => {
    if (fetching || !(isSending || isWaiting)) return;
    const timer = setTimeout(
      () => refetch({ requestPolicy: 'network-only' }),
      PAUSES_MS[isSending ? 'sending' : 'waiting'],
    );
    return () => clearTimeout(timer);
  }, [fetching, isSending, isWaiting, refetch]);
}
