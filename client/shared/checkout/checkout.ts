import { useEffect, useState } from 'react';
import type { UseQueryExecute } from 'urql';

export type PaymentStatus = 'open' | 'processing' | 'paid' | 'failed' | 'expired';

/** True while the next page loads, and false again if the browser's Back restores this one. */
export function useLeaving(): [boolean, (isLeaving: boolean) => void] {
  const [isLeaving, setIsLeaving] = useState(false);
  useEffect(() => {
    const onReturn = (): void => setIsLeaving(false);
    window.addEventListener('pageshow', onReturn);
    return () => window.removeEventListener('pageshow', onReturn);
  }, []);
  return [isLeaving, setIsLeaving];
}

/** `isLeaving` keeps the button busy until Stripe's page has loaded. */
export function useCheckout(): { isLeaving: boolean; goToCheckout: (url: string) => void } {
  const [isLeaving, setIsLeaving] = useLeaving();
  return {
    isLeaving,
    goToCheckout(url) {
      setIsLeaving(true);
      window.location.assign(url);
    },
  };
}

const SECONDS_BETWEEN: Partial<Record<PaymentStatus, number>> = { open: 3, processing: 10 };

/** For a return page: asks again while the payment is unfinished and the tab is in view. */
export function useWatchPayment(status: PaymentStatus | null | undefined, refetch: UseQueryExecute): void {
  const seconds = status && SECONDS_BETWEEN[status];
  useEffect(() => {
    if (!seconds) return;
    const timer = setInterval(() => document.hidden || refetch({ requestPolicy: 'network-only' }), seconds * 1000);
    return () => clearInterval(timer);
  }, [refetch, seconds]);
}
